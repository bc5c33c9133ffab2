import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { meet } from '../../../shared/game/introductions';
import { atTheEnding } from '../../balance/branches/seed';
import { busyGame } from '../../unit/game/games';
import { halfFilledBook } from '../recipes/books';

/** The Moon has its ribbon, and every story is told but the bear's. */
export function lastDay() {
  const game = busyGame();
  const { career } = game;
  halfFilledBook(game);
  meet(career, 'regulars');
  career.regulars.chaptersRead = Object.fromEntries(
    CHARACTER_IDS.map((who) => [who, who === 'bear' ? 4 : 5]),
  );
  return atTheEnding(game);
}

/** A step that reads on, a line at a time, to the first of a shot. */
export const readOnTo =
  (shot) =>
  async ({ page }) => {
    const [arrived, next] = [
      page.locator(`.tableau--shown[data-shot="${shot}"]`),
      page.locator('.scene__next'),
    ];
    while ((await arrived.count()) === 0) await next.dispatchEvent('click');
  };
