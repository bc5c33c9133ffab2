import { SECOND } from '../../basics/time';
import type { DishId } from '../content/dishes';
import { MANAGER_PRICE } from '../content/shop';
import type { CafeContext } from '../context';
import { largestOrder, rulesOf } from '../day-rules';
import { LAST_DAY, latestOpenDay, newDishOn, starScoresOn, starsOn } from '../days';
import { managerTakings, timeUntilManagerShifts } from '../manager';
import { MANAGER_SHIFT, type Cafe } from '../state';
import { viewReceipt, type ReceiptView } from './receipt';
import { viewShop, type ShopView } from './shop';

const DAYS_AHEAD = 5;

export interface DayView {
  day: number;
  open: boolean;
  best: number;
  stars: number;
  starScores: number[];
  /** Whether a star here would open another day. */
  opensNext: boolean;
  isLast: boolean;
  newDish: DishId | null;
}

export interface MenuView {
  /** Every open day, and a few to look forward to. */
  days: DayView[];
  latestDay: number;
  /** Whether some of the latest day's orders will not fit on the tray. */
  trayTooSmall: boolean;
  shop: ShopView;
  manager: { affordable: boolean; pay: number; secondsLeft: number; progress: number };
  receipt: ReceiptView | null;
}

export function viewMenu(cafe: Cafe, context: CafeContext): MenuView {
  const latestDay = latestOpenDay(cafe.bestScores);
  const daysShown = Math.min(LAST_DAY, latestDay + DAYS_AHEAD);
  const timeLeft = Math.min(MANAGER_SHIFT, timeUntilManagerShifts(cafe, 1));
  return {
    days: Array.from({ length: daysShown }, (_, index) => viewDay(cafe, index + 1, index < latestDay)),
    latestDay,
    trayTooSmall: cafe.traySize < largestOrder(rulesOf({ day: latestDay })),
    shop: viewShop(cafe, context.purse.coins),
    manager: {
      affordable: context.donuts.gte(MANAGER_PRICE),
      pay: managerTakings(cafe, context),
      secondsLeft: Math.ceil(timeLeft / SECOND),
      progress: 1 - timeLeft / MANAGER_SHIFT,
    },
    receipt: cafe.receipt && viewReceipt(cafe, cafe.receipt),
  };
}

function viewDay(cafe: Cafe, day: number, open: boolean): DayView {
  const best = cafe.bestScores[day - 1] ?? 0;
  const stars = starsOn(day, best);
  return {
    day,
    open,
    best,
    stars,
    starScores: starScoresOn(day),
    opensNext: stars === 0 && day < LAST_DAY,
    isLast: day === LAST_DAY,
    newDish: newDishOn(day),
  };
}
