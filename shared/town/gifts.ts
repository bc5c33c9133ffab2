import { earnCoins } from '../basics/purse';
import { ledgerOf } from './ledger';
import type { TownLinks } from './links';
import { withPercent } from './scoring/score';
import type { Town } from './state';

export function giftCoins(town: Town, managerShifts: number, links: TownLinks): number {
  return withPercent(managerShifts * links.managerPay, ledgerOf(town).score.giftBonusPercent);
}

/** Pays a gift, with the Town's bonus, and returns the coins. */
export function receiveGift(town: Town, managerShifts: number, links: TownLinks): number {
  const coins = giftCoins(town, managerShifts, links);
  earnCoins(links.purse, coins);
  return coins;
}
