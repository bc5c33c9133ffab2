import type { FillingId } from './golden';
import type { ItemId, ProducerId } from './items';

/** What an upgrade, a perk or a benefit does. */
export type Effect =
  | { kind: 'everything'; factor: number }
  | { kind: 'speed'; producers: ProducerId[]; factor: number }
  | { kind: 'pairing'; producer: ProducerId; partner: ProducerId; percent: number }
  | { kind: 'apprentice'; producer: ProducerId; percent: number }
  /** Unlike `speed`, it lifts all that a producer makes, an apprentice's share included, and no other's. */
  | { kind: 'family'; producers: ProducerId[]; factor: number }
  | Lift
  /** Each one copies a share of what the most productive other kind makes. */
  | { kind: 'understudy'; producer: ProducerId; percent: number }
  | { kind: 'busiest'; factor: number }
  | { kind: 'levelling'; percent: number }
  | { kind: 'hand'; factor: number }
  | { kind: 'handShare'; percent: number }
  | { kind: 'presses'; perMinute: number }
  | { kind: 'pressers'; producer: ProducerId; perMinute: number }
  | { kind: 'goldenRate'; factor: number }
  | { kind: 'goldenSize'; factor: number }
  | { kind: 'boostLength'; factor: number }
  | { kind: 'filling'; filling: FillingId; factor: number }
  | { kind: 'goldenPlate'; more: number }
  | { kind: 'ovenRoom'; multipliers: number }
  | { kind: 'headStart'; items: ItemId[]; count: number }
  | { kind: 'cargo'; percent: number }
  | { kind: 'keptOven'; percent: number }
  | { kind: 'autoBuyer' }
  /** Sides of choices that the auto-buyer may take. */
  | { kind: 'favourites'; upgrades: readonly string[] };

/** Like `family`, for every machine, by how many are owned. */
export type Lift =
  | { kind: 'firstOfEach'; count: number; factor: number }
  | { kind: 'restOfEach'; count: number; factor: number }
  | { kind: 'bakersDozen' }
  | { kind: 'hundreds'; percent: number }
  /** From the kind after it. */
  | { kind: 'encouragement'; every: number; percent: number }
  | { kind: 'fullSet'; percent: number };
