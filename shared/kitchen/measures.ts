import type { Amount } from '../basics/amount';
import { memoizeByObject } from '../basics/memoize';
import { DAY } from '../basics/time';
import { MACHINE_IDS, type ItemId } from './content/items';
import { countOf } from './counts';
import type { Kitchen } from './state';

/** Something countable about a Kitchen. An item's id means how many are owned. */
export type Measure =
  | ItemId
  | 'donuts'
  | 'branchDonuts'
  | 'lifetimeDonuts'
  | 'handmadeDonuts'
  | 'clicks'
  | 'bestOvenLevel'
  | 'upgrades'
  | 'scarcestMachine'
  | 'goldenCaught'
  | 'goldenWaiting'
  | 'boosts'
  | 'retirements'
  | 'sprinkles'
  | 'perks'
  | 'days';

const asNumber = memoizeByObject((amount: Amount) => Math.min(amount.toNumber(), Number.MAX_VALUE));

/** How far the player has come, for achievements and for the news. */
export function measure(kitchen: Kitchen, what: Measure): number {
  switch (what) {
    case 'donuts':
      return asNumber(kitchen.branch.run.core.donuts);
    case 'branchDonuts':
      return asNumber(kitchen.branch.donutsMade);
    case 'lifetimeDonuts':
    case 'handmadeDonuts':
      return asNumber(kitchen[what]);
    case 'clicks':
    case 'retirements':
    case 'bestOvenLevel':
      return kitchen[what];
    case 'sprinkles':
      return kitchen.branch.sprinkles;
    case 'upgrades':
      return kitchen.branch.run.upgrades.length;
    case 'perks':
      return kitchen.branch.perks.length;
    case 'goldenCaught':
      return kitchen.golden.caught;
    case 'goldenWaiting':
      return kitchen.golden.waiting;
    case 'boosts':
      return Object.keys(kitchen.boosts).length;
    case 'days':
      return Math.floor(kitchen.timePlayed / DAY);
    case 'scarcestMachine':
      return Math.min(...MACHINE_IDS.map((id) => countOf(kitchen, id)));
    default:
      return countOf(kitchen, what);
  }
}
