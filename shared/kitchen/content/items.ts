import { msg, type Message, type Phrase } from '../../text/phrase';

/** Fred's own, in the order they are met: each is faster and dearer than the one before. */
export const MACHINE_IDS = [
  'fryer',
  'glazer',
  'conveyor',
  'robot',
  'orchard',
  'volcano',
  'portal',
  'planet',
] as const;
export type HomeMachineId = (typeof MACHINE_IDS)[number];

/** Each is sold in one branch only, after all of Fred's. */
export const BRANCH_MACHINE_IDS = ['trawler', 'glacier', 'sleeper', 'dragon', 'bouncer'] as const;
export type BranchMachineId = (typeof BRANCH_MACHINE_IDS)[number];

export const ALL_MACHINE_IDS = [...MACHINE_IDS, ...BRANCH_MACHINE_IDS] as const;
export type MachineId = (typeof ALL_MACHINE_IDS)[number];

/** Everything that clicks by itself. */
export const PRODUCER_IDS = ['autoClicker', ...ALL_MACHINE_IDS] as const;
export type ProducerId = (typeof PRODUCER_IDS)[number];

/** Everything that is bought again and again, at a rising price. The oven's count is its level. */
export const ITEM_IDS = ['multiplier', 'oven', ...PRODUCER_IDS] as const;
export type ItemId = (typeof ITEM_IDS)[number];

export interface PriceCurve {
  readonly firstPrice: number;
  /** Each one costs this many times the one before. */
  readonly growth: number;
}

interface Item extends PriceCurve {
  name: Phrase;
  /** The kind as a whole. */
  plural: Phrase;
  /** So many of them: fill in `count`. */
  counted: Message;
  /** Fred's word on it. */
  line: Phrase;
}

export const ITEMS: Record<ItemId, Item> = {
  multiplier: {
    name: msg('Donut Multiplier'),
    plural: msg('Donut Multipliers'),
    counted: msg('{count, plural, one {# Donut Multiplier} other {# Donut Multipliers}}'),
    line: msg('One donut goes in and a little more than one comes out. I have stopped asking.'),
    firstPrice: 10,
    growth: 1.1,
  },
  oven: {
    name: msg('Bigger Oven'),
    plural: msg('Bigger Ovens'),
    counted: msg('{count, plural, one {# Bigger Oven} other {# Bigger Ovens}}'),
    line: msg('Donuts are fried, I know. The oven is where the Multipliers sleep.'),
    firstPrice: 50_000,
    growth: 30,
  },
  autoClicker: {
    name: msg('Auto Clicker'),
    plural: msg('Auto Clickers'),
    counted: msg('{count, plural, one {# Auto Clicker} other {# Auto Clickers}}'),
    line: msg('An oven glove on a spring. It has never once asked for a Sunday off.'),
    firstPrice: 100,
    growth: 1.1,
  },
  fryer: {
    name: msg('Deep Fryer'),
    plural: msg('Deep Fryers'),
    counted: msg('{count, plural, one {# Deep Fryer} other {# Deep Fryers}}'),
    line: msg('She spits when she is happy. Stand back and be glad for her.'),
    firstPrice: 20_000,
    growth: 1.15,
  },
  glazer: {
    name: msg('Glaze Waterfall'),
    plural: msg('Glaze Waterfalls'),
    counted: msg('{count, plural, one {# Glaze Waterfall} other {# Glaze Waterfalls}}'),
    line: msg('Very soothing. Twice now I have woken up shiny.'),
    firstPrice: 1.5e6,
    growth: 1.15,
  },
  conveyor: {
    name: msg('Conveyor Belt'),
    plural: msg('Conveyor Belts'),
    counted: msg('{count, plural, one {# Conveyor Belt} other {# Conveyor Belts}}'),
    line: msg('The donuts get to sit down while they travel. I try not to be bitter.'),
    firstPrice: 2e8,
    growth: 1.15,
  },
  robot: {
    name: msg('Robot Baker'),
    plural: msg('Robot Bakers'),
    counted: msg('{count, plural, one {# Robot Baker} other {# Robot Bakers}}'),
    line: msg('I taught it all I know. Now it sighs when it stands up.'),
    firstPrice: 3e10,
    growth: 1.15,
  },
  orchard: {
    name: msg('Donut Orchard'),
    plural: msg('Donut Orchards'),
    counted: msg('{count, plural, one {# Donut Orchard} other {# Donut Orchards}}'),
    line: msg('I buried a stale one out of respect, and look what happened.'),
    firstPrice: 6e12,
    growth: 1.15,
  },
  volcano: {
    name: msg('Jam Volcano'),
    plural: msg('Jam Volcanoes'),
    counted: msg('{count, plural, one {# Jam Volcano} other {# Jam Volcanoes}}'),
    line: msg('Raspberry, mostly. The village below keeps toast ready.'),
    firstPrice: 1.5e15,
    growth: 1.15,
  },
  portal: {
    name: msg('Donut-Hole Portal'),
    plural: msg('Donut-Hole Portals'),
    counted: msg('{count, plural, one {# Donut-Hole Portal} other {# Donut-Hole Portals}}'),
    line: msg('So that is where all the middles went.'),
    firstPrice: 6e17,
    growth: 1.15,
  },
  planet: {
    name: msg('Ring Planet'),
    plural: msg('Ring Planets'),
    counted: msg('{count, plural, one {# Ring Planet} other {# Ring Planets}}'),
    line: msg('Its day lasts four hundred hours. Think of the lie-in.'),
    firstPrice: 3e20,
    growth: 1.15,
  },
  trawler: {
    name: msg('Donut Trawler'),
    plural: msg('Donut Trawlers'),
    counted: msg('{count, plural, one {# Donut Trawler} other {# Donut Trawlers}}'),
    line: msg('All those years I took them for lifebelts.'),
    firstPrice: 3e28,
    growth: 1.15,
  },
  glacier: {
    name: msg('Icing Glacier'),
    plural: msg('Icing Glaciers'),
    counted: msg('{count, plural, one {# Icing Glacier} other {# Icing Glaciers}}'),
    line: msg('It moves an inch a day, and still it gets more done than I do.'),
    firstPrice: 3e28,
    growth: 1.15,
  },
  sleeper: {
    name: msg('Sleeper Car'),
    plural: msg('Sleeper Cars'),
    counted: msg('{count, plural, one {# Sleeper Car} other {# Sleeper Cars}}'),
    line: msg('It only works when nobody is looking. We have a lot in common.'),
    firstPrice: 3e28,
    growth: 1.15,
  },
  dragon: {
    name: msg('Sugar Dragon'),
    plural: msg('Sugar Dragons'),
    counted: msg('{count, plural, one {# Sugar Dragon} other {# Sugar Dragons}}'),
    line: msg('It watches whoever is doing best, and then does that, with more smoke.'),
    firstPrice: 3e28,
    growth: 1.15,
  },
  bouncer: {
    name: msg('Moon Bouncer'),
    plural: msg('Moon Bouncers'),
    counted: msg('{count, plural, one {# Moon Bouncer} other {# Moon Bouncers}}'),
    line: msg('Up it goes, and a good while later it lands on the donut.'),
    firstPrice: 1e27,
    growth: 1.15,
  },
};

/** What one of each does before any upgrade. */
export const CLICKS_PER_SECOND: Record<ProducerId, number> = {
  autoClicker: 1,
  fryer: 4,
  glazer: 20,
  conveyor: 100,
  robot: 600,
  orchard: 5000,
  volcano: 40_000,
  portal: 350_000,
  planet: 3_000_000,
  trawler: 2.5e8,
  glacier: 3e8,
  sleeper: 2.5e8,
  dragon: 4e8,
  bouncer: 3e8,
};

/** What each Multiplier does to the worth of every click. */
export const MULTIPLIER_FACTOR = 1.2;

/** How many Multipliers the oven holds. Saves are checked against `topLevel`, so it may only be raised. */
export const OVEN = { firstRoom: 25, roomPerLevel: 5, topLevel: 60 };

/** Before any perk or benefit. */
export function ovenRoomAt({ firstRoom, roomPerLevel }: typeof OVEN, level: number): number {
  return firstRoom + roomPerLevel * level;
}

/** How many of a thing one press buys. The choice is saved, so none may be removed. */
export const BULKS = [1, 10, 100, 'max'] as const;
export type Bulk = (typeof BULKS)[number];

/** Clicks a second, for a player who is at the donut. */
export const STEADY_CLICKING = 3;

/** Presses that come faster than they can be sent travel together. */
export const MOST_CLICKS_AT_ONCE = 100;

/** No count goes higher, which keeps every price and every click under 1e9999999. */
export const COUNT_LIMIT = 100_000_000;
