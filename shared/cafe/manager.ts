import { Amount } from '../basics/amount';
import { earnCoins } from '../basics/purse';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import { CHARACTER_IDS } from './content/characters';
import { MANAGER_PRICE } from './content/shop';
import type { CafeContext } from './context';
import { payForScore } from './pay';
import { addToRecord, MANAGER_SHIFT, type Cafe } from './state';
import { learnTastes, managerTipsPercent } from './tastes';

const BASE_SCORE = 1000;

export function hireManager(cafe: Cafe, context: CafeContext): void {
  if (cafe.manager) throw new Refusal('managerHired', msg('The café already has a manager.'));
  context.spendDonuts(new Amount(MANAGER_PRICE));
  cafe.manager = { worked: 0 };
  context.emit({ type: 'managerHired' });
}

/** Coins for one shift. Gifts are counted in these, so it has a value before anyone is hired. */
export function managerPay(cafe: Cafe, bestOvenLevel: number): number {
  return payForScore(Math.max(BASE_SCORE, Math.max(0, ...cafe.bestScores) / 2), bestOvenLevel);
}

/** What the manager really brings in. Rises and tips are left out of gifts, which could be timed to catch them. */
export function managerTakings(cafe: Cafe, { bestOvenLevel, benefits, special }: CafeContext): number {
  const percent = Math.max(0, 100 + benefits.managerPercent) + managerTipsPercent(cafe, special);
  return Math.floor((managerPay(cafe, bestOvenLevel) * percent) / 100);
}

export function managerShiftsDue(cafe: Cafe, ms: number): number {
  return cafe.manager ? Math.floor((cafe.manager.worked + ms) / MANAGER_SHIFT) : 0;
}

/** In milliseconds: for ever, with no manager. */
export function timeUntilManagerShifts(cafe: Cafe, shifts: number): number {
  return cafe.manager ? Math.max(0, shifts * MANAGER_SHIFT - cafe.manager.worked) : Infinity;
}

/** Pays for the manager's shifts. Their rounds are the caller's to play. */
export function advanceCafe(cafe: Cafe, ms: number, context: CafeContext): void {
  if (!cafe.manager) return;
  const shifts = managerShiftsDue(cafe, ms);
  cafe.manager.worked = (cafe.manager.worked + ms) % MANAGER_SHIFT;
  if (shifts === 0) return;
  // Her first shift shows what everybody makes of the special, and the rest are tipped accordingly.
  const first = managerTakings(cafe, context);
  const { special } = context;
  if (special) for (const who of CHARACTER_IDS) learnTastes(cafe, who, special);
  earnCoins(context.purse, first + (shifts - 1) * managerTakings(cafe, context));
  addToRecord(cafe, 'managerShifts', shifts);
  context.emit({ type: 'managerWorked', shifts });
}
