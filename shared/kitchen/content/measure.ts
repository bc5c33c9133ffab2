import type { ItemId } from './items';

/** Something countable about a Kitchen. An item's id means how many are owned. */
export type Measure =
  | ItemId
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
