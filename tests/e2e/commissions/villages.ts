import { awardAchievements } from '../../../shared/game/achievements';
import { gameAtLevel } from '../../unit/commissions/test-villages';
import { START } from '../support/test';

/** A town of this level that has met commissions, and has no old news to tell. */
export function commissionsGame(level, medals = {}) {
  const game = gameAtLevel(level, START);
  const { career } = game;
  career.hintsSeen.push('recipe-book', 'commissions');
  career.commissions.medals = medals;
  awardAchievements(career);
  return game;
}

/** Names the parts of a village's screen as a player would find them. */
export function worksheet({ page }) {
  const dialog = page.getByRole('dialog', { name: 'Commissions' });
  const lot = (name) => dialog.getByRole('gridcell', { name: new RegExp(`^${name},`) });
  return {
    dialog,
    lot,
    score: dialog.locator('.tally__figure'),
    change: dialog.locator('.tally__change'),
    card: (name) => dialog.getByRole('group', { name: 'Buildings to place' }).getByRole('button', { name }),
    medal: (name) => dialog.getByRole('img', { name: `${name}, won` }),
    pointAt: async (name) => {
      const { x, y, width, height } = await lot(name).boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
    },
  };
}
