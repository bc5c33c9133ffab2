import type { Amount } from '../basics/amount';
import { DAY } from '../basics/time';
import { MACHINE_IDS } from './content/items';
import type { Measure } from './content/measure';
import { countOf } from './counts';
import { rememberFor } from './remember';
import type { Kitchen } from './state';

const asNumber = rememberFor((amount: Amount) => Math.min(amount.toNumber(), Number.MAX_VALUE));

/** How far the player has come, for achievements and for the news. */
export function measure(kitchen: Kitchen, what: Measure): number {
  switch (what) {
    case 'lifetimeDonuts':
    case 'handmadeDonuts':
      return asNumber(kitchen[what]);
    case 'clicks':
    case 'sprinkles':
    case 'retirements':
    case 'bestOvenLevel':
      return kitchen[what];
    case 'upgrades':
    case 'perks':
      return kitchen[what].length;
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
