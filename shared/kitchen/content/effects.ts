import type { ItemId, ProducerId } from './items';

/** What an upgrade or a perk does. */
export type Effect =
  | { kind: 'everything'; factor: number }
  | { kind: 'speed'; producers: ProducerId[]; factor: number }
  | { kind: 'pairing'; producer: ProducerId; partner: ProducerId; percent: number }
  | { kind: 'apprentice'; producer: ProducerId; percent: number }
  | { kind: 'hand'; factor: number }
  | { kind: 'handShare'; percent: number }
  | { kind: 'goldenRate'; factor: number }
  | { kind: 'goldenSize'; factor: number }
  | { kind: 'ovenRoom'; multipliers: number }
  | { kind: 'headStart'; items: ItemId[]; count: number }
  | { kind: 'autoBuyer' };
