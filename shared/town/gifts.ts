import { earnCoins } from '../basics/purse';
import type { TownContext } from './context';
import { figuresOf } from './figures';
import { usePurchasesBehind } from './history/use';
import { withPercent } from './scoring/score';
import type { Town } from './state';

export function giftCoins(town: Town, managerShifts: number, context: TownContext): number {
  return withPercent(managerShifts * context.managerPay, figuresOf(town).score.giftBonusPercent);
}

/** Pays a gift, with the Town's bonus, and returns the coins. */
export function receiveGift(town: Town, managerShifts: number, context: TownContext): number {
  const coins = giftCoins(town, managerShifts, context);
  earnCoins(context.purse, coins);
  usePurchasesBehind(town, (pared) => figuresOf(pared).score.giftBonusPercent);
  return coins;
}
