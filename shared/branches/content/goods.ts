import type { Effect } from '../../kitchen/content/effects';
import { msg, msgFor, type Phrase } from '../../text/phrase';
import { KINDS } from './kinds';

/** Ids are saved. */
export const GOOD_IDS = [
  'timber',
  'copper',
  'spice',
  'silk',
  'tea',
  'lodestone',
  'bricks',
  'pearls',
] as const;
export type GoodId = (typeof GOOD_IDS)[number];

interface Good {
  name: Phrase;
  line: Phrase;
  /** It counts once for `every` so many crates, up to the `most` that the warehouse holds. */
  effect: Effect;
  every: number;
  most: number;
}

// prettier-ignore
export const GOODS: Record<GoodId, Good> = {
  timber: { name: msgFor('cargo', 'Timber'), every: 1, most: 90, effect: { kind: 'family', producers: KINDS.old, factor: 1.04 }, line: msg('For the old machines, who like a real fire.') },
  copper: { name: msgFor('cargo', 'Copper'), every: 1, most: 90, effect: { kind: 'family', producers: KINDS.middling, factor: 1.05 }, line: msg('Pipes, wires, and a little hat for each tree.') },
  spice: { name: msgFor('cargo', 'Spice'), every: 1, most: 90, effect: { kind: 'family', producers: KINDS.deep, factor: 1.04 }, line: msg('One pinch and the volcano sneezes for a week.') },
  silk: { name: msgFor('cargo', 'Silk'), every: 1, most: 90, effect: { kind: 'family', producers: KINDS.newest, factor: 1.03 }, line: msg('Only the best dusters will do for a planet.') },
  tea: { name: msgFor('cargo', 'Tea'), every: 1, most: 60, effect: { kind: 'presses', perMinute: 1 }, line: msg('The dockers will press anything for a cup of it.') },
  lodestone: { name: msgFor('cargo', 'Lodestone'), every: 1, most: 70, effect: { kind: 'busiest', factor: 1.02 }, line: msg('It points at whoever is working hardest. Never me.') },
  bricks: { name: msgFor('cargo', 'Firebricks'), every: 25, most: 75, effect: { kind: 'ovenRoom', multipliers: 1 }, line: msg('They come as ballast and leave as oven.') },
  pearls: { name: msgFor('cargo', 'Pearls'), every: 1, most: 40, effect: { kind: 'goldenSize', factor: 1.05 }, line: msg('The golden ones wear them, and stay out later.') },
};

/** What orders are dealt from. */
export const ORDERS = {
  percents: [50, 75, 100],
  hours: [6, 14, 22, 30],
  /** A shop with fewer kinds of machine than this gets only the gentlest orders, so that none can bring it to a stop. */
  kindsForFullOrders: 4,
  /** For an hour of all that the oldest kind makes. The newest earns twice that. */
  cratesAnHour: 0.11,
  /** Factors on the going rate: most captains are mean, and a few are desperate. */
  terms: [0.2, 0.3, 0.5, 0.7, 1.4, 3],
  /** For the good that the trade wind brings. */
  windFactor: 2,
} as const;
