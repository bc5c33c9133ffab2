import { savedGame } from '../support/saves';
import { expect, test } from '../support/test';
import { lastDay, readOnTo } from './endings';

test('the ending shows this player’s game, retires Fred at its credits, and the game goes on', async ({
  launch,
  folder,
}) => {
  const app = await launch({ game: lastDay() });
  const { page } = app;
  const { keyboard } = page;
  const words = page.locator('.scene__words');
  const shown = page.locator('.tableau--shown');
  const roll = page.getByRole('group', { name: 'Credits' });
  async function begin() {
    await app.button('Ready').click();
    await app.button('Fred has hung up his apron').click();
    await expect(words).toContainText('The last ribbon is pinned up');
  }

  // Left half way, it is still to be watched.
  await begin();
  await keyboard.press('Space');
  await expect(words).toHaveText('Oh. Is that all of it?');
  await keyboard.press('Escape');
  await expect(words).toHaveCount(0);
  await begin();

  await readOnTo('shops')(app);
  await expect(shown.getByRole('listitem')).toHaveText([/^\s*Fred’s bakery/]);
  await readOnTo('town')(app);
  await expect(shown.locator('.panorama')).not.toHaveJSProperty('naturalWidth', 0);
  await readOnTo('cake')(app);
  await expect(shown.getByRole('img', { name: 'Old Faithful' })).toBeVisible();
  await keyboard.press('ArrowLeft');
  await expect(words).toHaveText('He has not been far, Mabel. He has only been waiting up.');
  await readOnTo('morning')(app);
  for (let line = 0; line < 5; line++) await page.locator('.scene__stage').click();
  await expect(words).toHaveText('And you tell him.');

  await keyboard.press('Enter');
  await expect(roll).toBeFocused();
  await expect(roll).not.toHaveJSProperty('scrollTop', 0);
  await keyboard.press('End');
  await expect(app.button('Pause')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByRole('heading', { name: 'Thank you for being up.' })).toBeInViewport();

  // A second time through asks nothing more of the rules, and under reduced motion nothing rolls.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.button('Watch again').click();
  await expect(words).toContainText('The last ribbon is pinned up');
  await app.button('Skip').click();
  await expect(roll).toBeFocused();
  await expect(app.button('Pause')).toBeHidden();
  await app.button('Open the shop').click();
  await expect(page.getByText('I am not working, I am only standing here')).toBeVisible();
  await app.quit();
  expect(savedGame(folder).career.branches.endedAt).not.toBeNull();
});
