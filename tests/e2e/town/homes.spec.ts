import { meet } from '../../../shared/game/introductions';
import { prestigeForLevel } from '../../../shared/town/levels';
import { expect, expectAccessible, test } from '../support/test';
import { launchTown } from './town-page';

function bankerLooking({ career }) {
  meet(career, 'recipes');
  meet(career, 'regulars');
  career.regulars.chaptersRead = { banker: 3 };
  career.town.prestige = prestigeForLevel(9);
  career.town.buildings = [
    { id: 1, type: 'house', x: 0, y: 4, workers: [] },
    { id: 2, type: 'bank', x: 3, y: 2, workers: [1] },
    { id: 3, type: 'apartment', x: 2, y: 2, workers: [] },
  ];
}

test('a regular is found a home by keyboard, and a sale warns that it would upset them', async ({
  launch,
}) => {
  const { app, page, lot, preview } = await launchTown(launch, bankerLooking);
  const panel = page.getByRole('region', { name: 'A regular’s home' });
  await app.button('Mr Sterling: No home').press('Enter');
  await expect(panel).toContainText('Favour to come');

  await app.button('Next home').press('Enter');
  await expect(panel).toContainText('Wishes, for the Apartment on C3');
  await expect(panel.getByRole('listitem')).toHaveText('Next door: BankMet');
  await expectAccessible(page);
  await app.button('Move in').press('Enter');
  await expect(panel).toContainText('Favour at work');
  await expect(page.locator('.pin')).toHaveCount(1);

  await lot('D3').press('Enter');
  await page.keyboard.press('Delete');
  await expect(preview.getByRole('listitem').filter({ hasText: 'Mr Sterling' })).toHaveText(
    /Happy.*1 wish unmet/,
  );
});
