import { SECOND } from '../basics/time';
import type { DishId } from './content/dishes';
import { MANAGER_PRICE, type FurnitureId, type OutfitId } from './content/shop';
import type { CafeContext } from './context';
import { largestOrderOn, LAST_DAY, latestOpenDay, menuOn, newDishOn, starScores, starsFor } from './days';
import { managerPay, timeUntilManagerShifts } from './manager';
import { totalOf } from './pay';
import { furniturePercent } from './shop';
import { MANAGER_SHIFT, type Cafe, type Receipt } from './state';
import { viewShift, type ShiftView } from './views/shift';

const DAYS_AHEAD = 5;

export interface DayView {
  day: number;
  open: boolean;
  best: number;
  stars: number;
  starScores: number[];
  newDish: DishId | null;
}

export interface ReceiptView extends Receipt {
  stars: number;
  starScores: number[];
  total: number;
  nextDay: DayView | null;
}

export interface MenuView {
  /** Every open day, and a few to look forward to. */
  days: DayView[];
  latestDay: number;
  /** Whether some of the latest day's orders will not fit on the tray. */
  trayTooSmall: boolean;
  coins: number;
  outfits: OutfitId[];
  patiencePercent: number;
  tipsPercent: number;
  manager: { affordable: boolean; pay: number; secondsLeft: number; progress: number };
  receipt: ReceiptView | null;
}

/** Exactly one of `shift` and `menu` is there, which keeps a frame's view small. */
export interface CafeView {
  outfit: OutfitId;
  furniture: FurnitureId[];
  /** What stands on the counter. */
  dishes: DishId[];
  traySize: number;
  relaxed: boolean;
  hasManager: boolean;
  shift: ShiftView | null;
  menu: MenuView | null;
}

export function viewCafe(cafe: Cafe, context: CafeContext): CafeView {
  return {
    outfit: cafe.outfit,
    furniture: [...cafe.furniture],
    dishes: menuOn(cafe.shift?.day ?? latestOpenDay(cafe.bestScores)),
    traySize: cafe.traySize,
    relaxed: cafe.relaxed,
    hasManager: cafe.manager !== null,
    shift: cafe.shift && viewShift(cafe, cafe.shift),
    menu: cafe.shift ? null : viewMenu(cafe, context),
  };
}

function viewMenu(cafe: Cafe, context: CafeContext): MenuView {
  const latestDay = latestOpenDay(cafe.bestScores);
  const days = Array.from({ length: Math.min(LAST_DAY, latestDay + DAYS_AHEAD) }, (_, index) => ({
    ...viewDay(cafe, index + 1),
    open: index < latestDay,
  }));
  const timeLeft = Math.min(MANAGER_SHIFT, timeUntilManagerShifts(cafe, 1));
  return {
    days,
    latestDay,
    trayTooSmall: cafe.traySize < largestOrderOn(latestDay),
    coins: context.purse.coins,
    outfits: [...cafe.outfits],
    patiencePercent: furniturePercent(cafe, 'patience'),
    tipsPercent: furniturePercent(cafe, 'tips'),
    manager: {
      affordable: context.donuts.gte(MANAGER_PRICE),
      pay: managerPay(cafe, context.bestOvenLevel),
      secondsLeft: Math.ceil(timeLeft / SECOND),
      progress: 1 - timeLeft / MANAGER_SHIFT,
    },
    receipt: cafe.receipt && viewReceipt(cafe.receipt, days),
  };
}

function viewDay(cafe: Cafe, day: number): Omit<DayView, 'open'> {
  const best = cafe.bestScores[day - 1] ?? 0;
  return { day, best, stars: starsFor(day, best), starScores: starScores(day), newDish: newDishOn(day) };
}

function viewReceipt(receipt: Receipt, days: DayView[]): ReceiptView {
  return {
    ...receipt,
    stars: starsFor(receipt.day, receipt.score),
    starScores: starScores(receipt.day),
    total: totalOf(receipt),
    nextDay: days[receipt.day] ?? null,
  };
}
