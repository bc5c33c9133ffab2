import type { Phrase } from '../../text/phrase';
import type { Effect } from './effects';
import type { HomeMachineId, ItemId, ProducerId } from './items';

/** What to draw. Within a kind, no two upgrades have the same fields. Tiers count from 1. */
export type UpgradePicture =
  | { kind: 'doubling'; machine: HomeMachineId; tier: number }
  | { kind: 'pairing'; producer: ProducerId; partner: ProducerId }
  | { kind: 'apprentice'; producer: ProducerId }
  | { kind: 'hand'; tier: number }
  | { kind: 'golden'; tier: number }
  | { kind: 'flavour'; flavour: Flavour }
  | { kind: 'fork'; sign: ForkSign };

export type Flavour =
  | 'cinnamon'
  | 'lemon'
  | 'chocolate'
  | 'blueberry'
  | 'maple'
  | 'mint'
  | 'liquorice'
  | 'rainbow'
  | 'midnight'
  | 'plain'
  | 'apple'
  | 'coffee'
  | 'pistachio'
  | 'peach'
  | 'coconut'
  | 'lavender'
  | 'pumpkin'
  | 'rhubarb'
  | 'cherry'
  | 'blackberry'
  | 'humble-pie';

export type ForkSign = 'rolling-pin' | 'hammock' | 'horseshoe' | 'clock' | 'kettle' | 'rocket';

export interface Upgrade {
  /** Saved, so never renamed. */
  id: string;
  name: Phrase;
  line: Phrase;
  picture: UpgradePicture;
  effects: Effect[];
  /** It goes on sale once this many are owned, for `markup` times the price of the last of them. */
  needs: [count: number, item: ItemId];
  markup: number;
  /** The level that the Town must also have reached. */
  townLevel?: number;
  /** How many of Fred's wagers must also have been won. */
  wagersWon?: number;
  /** The other side of a choice: buying either rules out the other until Fred retires. */
  rival?: string;
}
