import { latestOpenDay, menuOn, starsOn } from './days';
import type { Cafe, CafeRecord } from './state';
import { countKnownTastes } from './tastes';

/** Something countable about a Café. Trays and outfits are those that were bought. */
export type Measure =
  | CafeRecord
  | 'latestDay'
  | 'threeStarDays'
  | 'menu'
  | 'trays'
  | 'outfits'
  | 'furniture'
  | 'manager'
  | 'tastes';

/** How far the player has come, for achievements. */
export function measure(cafe: Cafe, what: Measure): number {
  switch (what) {
    case 'latestDay':
      return latestOpenDay(cafe.bestScores);
    case 'threeStarDays':
      return cafe.bestScores.filter((score, index) => starsOn(index + 1, score) === 3).length;
    case 'menu':
      return menuOn(latestOpenDay(cafe.bestScores)).length;
    case 'trays':
      return cafe.traySize - 1;
    case 'outfits':
      return cafe.outfits.length - 1;
    case 'furniture':
      return cafe.furniture.length;
    case 'manager':
      return Number(cafe.manager !== null);
    case 'tastes':
      return countKnownTastes(cafe);
    default:
      return cafe.records[what] ?? 0;
  }
}
