import type { AmountText } from '../../basics/amount';
import type { Phrase } from '../../text/phrase';
import type { BoostId } from '../content/golden';
import type { Bulk, ItemId, MachineId, ProducerId } from '../content/items';
import type { PerkId } from '../content/perks';
import type { SplitId } from '../content/split-donuts';
import type { Pace } from '../habits';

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

/** `count` is its level. */
export interface OvenView extends ItemView {
  /** How many Multipliers it holds. */
  room: number;
  /** The Multipliers that the next one would let the player buy. Null while there is room to spare. */
  onceFilled: { multipliers: number; price: AmountText; addsPerSecond: AmountText } | null;
}

export interface UpgradeView extends OfferView {
  id: string;
}

/**
 * Seconds until it can be afforded if the player does nothing, and 0 if it can be now. Or there is no such time: nothing
 * is being made, or the auto-buyer will first spend the donuts on what it is saving for.
 */
export type Wait = number | 'needsClicks' | 'afterSavings';

/** The oven's share and payback count the Multipliers that it makes room for, and their price. */
export interface Advice {
  /** The moment that it is bought, with any boost that is running. */
  addsPerSecond: AmountText;
  addsPerClick: AmountText;
  /** The rise in income at this player's pace: 0.05 is 5%. */
  addsShare: number;
  wait: Wait;
  /** At that pace. Null if it adds nothing yet. */
  paybackSeconds: number | null;
  /** True of one offer: the soonest to be saved for and paid back. */
  best: boolean;
}

export interface CareerView {
  /** Which parts of the screen the player has met. All false in a new Career. */
  revealed: Record<'advice' | 'bulk' | 'oven' | 'upgrades' | 'stats' | 'retirement' | 'perks', boolean>;
  bulk: Bulk;
  oven: OvenView;
  /** Those met so far, in order. */
  machines: (ItemView & { id: MachineId })[];
  producers: ProducerView[];
  /** On sale now, cheapest first. */
  upgrades: UpgradeView[];
  /** Whether Buy all would buy any. */
  canBuyAll: boolean;
  /** In the order bought. */
  ownedUpgrades: string[];
  /** The next two things to come, for silhouettes. */
  locked: LockedView[];
  /** The id of the item or upgrade that the auto-buyer is saving for. Null while it is not shopping. */
  savingFor: { id: string; pinned: boolean } | null;
  /** What payback times and the best buy assume. */
  pace: Pace;
  goldenDonuts: number;
  /** Those caught, which wait for a half to be chosen. */
  splitDonuts: SplitId[];
  boosts: BoostView[];
  retirement: RetirementView;
  news: Phrase;
  /** From 0 to 1. Null under rules with no goal. */
  goalProgress: number | null;
}

export interface ProducerView {
  id: ProducerId;
  donutsPerSecond: AmountText;
  /** Of all production, from 0 to 1. */
  share: number;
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
  /** What the next Kitchen takes over from this one, in spite of the usual losses. */
  carriedOver: Phrase[];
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
  retirements: number;
  careerSeconds: number;
  kitchenSeconds: number;
  producers: ProducerView[];
  /** Every bonus at work, and what it multiplies. */
  bonuses: BonusView[];
  /** All that the shop window and the regulars do, in every place. */
  benefits: { id: string; source: Phrase; does: Phrase }[];
  ownedUpgrades: string[];
  /** Production over the whole Career: point i is at i × `stepSeconds`, as log10(1 + donuts a second). */
  history: { stepSeconds: number; points: number[] };
}

export interface BonusView {
  source: Phrase;
  target: Phrase;
  factor: AmountText;
}
