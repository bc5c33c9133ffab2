import type { AmountText } from '../../basics/amount';
import type { Phrase } from '../../text/phrase';
import type { BoostId } from '../content/golden';
import type { Bulk, ItemId, MachineId, ProducerId } from '../content/items';
import type { PerkId } from '../content/perks';

export interface KitchenView {
  core: CoreView;
  /** Null in Classic. */
  career: CareerView | null;
}

export interface CoreView {
  /** With its fraction: show it rounded down. */
  donuts: AmountText;
  /** What the player's next click makes, and what a second makes, every bonus included. */
  clickValue: AmountText;
  donutsPerSecond: AmountText;
  autoClickers: ItemView;
  multipliers: ItemView;
}

export interface OfferView {
  price: AmountText;
  affordable: boolean;
  /** Null in Classic, and when no more can be bought. */
  advice: Advice | null;
}

export interface ItemView extends OfferView {
  id: ItemId;
  count: number;
  /** How many one press buys for `price`. At least 1. */
  quantity: number;
  /** No more can be bought at any price. For a Career's Multipliers: the oven is full. */
  full: boolean;
}

export interface UpgradeView extends OfferView {
  id: string;
}

/** The oven's gains and payback count the Multipliers that it makes room for, and their price. */
export interface Advice {
  addsPerSecond: AmountText;
  addsPerClick: AmountText;
  /** The rise in income for a player who clicks steadily and catches golden donuts: 0.05 is 5%. */
  addsShare: number;
  /** Without clicking. 0 if affordable now; null if nothing is being made. */
  secondsToAfford: number | null;
  /** For that steady player. Null if it adds nothing yet. */
  paybackSeconds: number | null;
  /** True of one offer: the soonest to be saved for and paid back. */
  best: boolean;
}

export interface CareerView {
  /** Which parts of the screen the player has met. All false in a new Career. */
  revealed: Record<'advice' | 'bulk' | 'oven' | 'upgrades' | 'stats' | 'retirement' | 'perks', boolean>;
  bulk: Bulk;
  /** `count` is its level, and `room` how many Multipliers it holds. */
  oven: ItemView & { room: number };
  /** Those met so far, in order. */
  machines: (ItemView & { id: MachineId })[];
  /** On sale now, cheapest first. */
  upgrades: UpgradeView[];
  /** Whether Buy all would buy any. */
  canBuyAll: boolean;
  /** In the order bought. */
  ownedUpgrades: string[];
  /** The next two things to come, for silhouettes. */
  locked: LockedView[];
  goldenDonuts: number;
  boosts: BoostView[];
  retirement: RetirementView;
  news: Phrase;
  /** From 0 to 1. Null under rules with no goal. */
  goalProgress: number | null;
  stats: StatsView;
}

export type LockedView =
  | { kind: 'machine'; id: MachineId; price: AmountText }
  | { kind: 'upgrade'; id: string; price: AmountText; hint: Phrase };

export interface BoostView {
  id: BoostId;
  secondsLeft: number;
}

export interface RetirementView {
  retirements: number;
  /** Earned in all, and not yet spent on perks. */
  sprinkles: number;
  unspent: number;
  /** What retiring now would add. Fred can retire when it is 1 or more. */
  gain: number;
  /** The sprinkles' factor on everything, now and after retiring. */
  bonus: number;
  bonusAfter: number;
  /** Retiring now would at least double that factor. */
  advised: boolean;
  /** Donuts still to make before `gain` rises. */
  untilNextSprinkle: AmountText;
  /** Those owned or within reach, and the next two, which are `locked`. Cheapest first. */
  perks: { id: PerkId; owned: boolean; affordable: boolean; locked: boolean }[];
  /** Whether it is switched on. Null without the perk. */
  autoBuyer: boolean | null;
}

export interface StatsView {
  lifetimeDonuts: AmountText;
  donutsThisKitchen: AmountText;
  handmadeDonuts: AmountText;
  clicks: number;
  goldenDonutsCaught: number;
  careerSeconds: number;
  kitchenSeconds: number;
  /** Every producer owned. `share` is of all production, from 0 to 1. */
  producers: { id: ProducerId; donutsPerSecond: AmountText; share: number }[];
  /** Every bonus at work, and what it multiplies. */
  bonuses: BonusView[];
  /** Production over the whole Career: point i is at i × `stepSeconds`, as log10(1 + donuts a second). */
  history: { stepSeconds: number; points: number[] };
}

export interface BonusView {
  source: Phrase;
  target: Phrase;
  factor: AmountText;
}
