import { HOUR, MINUTE } from '../../basics/time';
import type { Effect } from '../../kitchen/content/effects';
import type { Grant } from '../../kitchen/content/grants';
import { OVEN } from '../../kitchen/content/items';
import type { Rules } from '../../kitchen/content/rules';
import { msg, type Phrase } from '../../text/phrase';
import type { Handicap } from './handicap';
import { SHED_PRODUCERS, shedRules } from './shed';

/** In the order that they open. Ids are saved. */
export const WAGER_IDS = [
  'small-oven',
  'bakers-dozen',
  'two-sockets',
  'jealousy',
  'the-van',
  'elbow-room',
  'no-going-back',
  'weary',
  'word-gets-round',
  'make-way',
  'pyramid',
  'electrician',
] as const;
export type WagerId = (typeof WAGER_IDS)[number];

export interface Wager {
  name: Phrase;
  /** Fred's bet, his advice when asked, and what he says on losing. */
  bet: Phrase;
  tip: Phrase;
  concession: Phrase;
  /** The day of the Career on which it opens. From the fourth on, they keep prizes under two weeks apart. */
  day: number;
  rules: Rules;
  handicap?: Handicap;
  /** A line of the list is one purchase, paid for all at once. Otherwise its things are bought one by one. */
  wholeLines?: true;
  /** On the shed's clock. `npm run search-wagers` shows how it stands to the best plan known, and to payback alone. */
  par: number;
  /** What winning does for the real Kitchen. */
  prize: Grant;
}

const bake = (amount: number) => ({ measure: 'lifetimeDonuts', amount }) as const;
const eachHelpsTheLater = (percent: number): Effect[] =>
  SHED_PRODUCERS.flatMap((partner, place) =>
    SHED_PRODUCERS.slice(place + 1).map((producer) => ({ kind: 'pairing', producer, partner, percent })),
  );

// prettier-ignore
export const WAGERS: Record<WagerId, Wager> = {
  'small-oven': {
    name: msg('The Little Oven'),
    bet: msg('I bet you can’t fill that till with the oven I started out with.'),
    tip: msg('Every purchase comes out of the till. There comes a time to stop shopping, and it is sooner than you think.'),
    concession: msg('It took me eleven years. Mind you, I kept eating them.'),
    day: 0,
    rules: shedRules([5e4, 10, 4], { measure: 'donuts', amount: 1e8 }, { oven: { ...OVEN, topLevel: 0 } }),
    par: 30 * MINUTE,
    prize: { kind: 'presses', perMinute: 15 },
  },
  'bakers-dozen': {
    name: msg('A Baker’s Dozen'),
    bet: msg('You do love a shop. I bet you can’t manage on thirteen trips.'),
    tip: msg('Never come home with one of anything. An oven costs two trips, with its Multipliers, so two ovens cost the same.'),
    concession: msg('Thirteen. And not one of them for biscuits.'),
    day: 8,
    rules: shedRules([1e5, 10, 4], bake(5e10)),
    handicap: { kind: 'fewPurchases', most: 13 },
    wholeLines: true,
    par: 90 * MINUTE,
    prize: { kind: 'bakersDozen' },
  },
  'two-sockets': {
    name: msg('Two Sockets'),
    bet: msg('I wired this shed myself. I bet you can’t get far on it.'),
    tip: msg('An oven and then its Multipliers will unplug everything. Slip one good machine in between them.'),
    concession: msg('And the lights only flickered twice.'),
    day: 30,
    rules: shedRules([6e5, 10, 4], bake(5e11)),
    handicap: { kind: 'sockets', count: 2 },
    par: 6 * HOUR,
    prize: { kind: 'busiest', factor: 1.15 },
  },
  jealousy: {
    name: msg('Green-Eyed Machines'),
    bet: msg('The old machines are beastly to the new. I bet you can’t keep the peace.'),
    tip: msg('Decide which kind you want at the end, and never buy its bully. Work backwards from there.'),
    concession: msg('They are still not speaking, but they are doing it very quickly.'),
    day: 58,
    rules: shedRules([6e5, 10, 4], bake(1e12)),
    handicap: { kind: 'jealousy', percent: 6 },
    par: 5.5 * HOUR,
    prize: { kind: 'encouragement', every: 20, percent: 2 },
  },
  'the-van': {
    name: msg('The Van'),
    bet: msg('The driver never has any change. I bet he cleans you out.'),
    tip: msg('He takes the lot whatever you order, so order all that the lot will buy. Some things are worth letting him drive past.'),
    concession: msg('He has bought a boat. Still, you won.'),
    day: 71,
    rules: shedRules([5e5, 10, 4], bake(1e12), { afterPurchase: [{ kind: 'takeFromTill', percent: 100 }] }),
    handicap: { kind: 'van', every: 30 * MINUTE },
    wholeLines: true,
    par: 11 * HOUR,
    prize: { kind: 'goldenPlate', more: 1 },
  },
  'elbow-room': {
    name: msg('Elbow Room'),
    bet: msg('The lawnmower stays. I bet you can’t fit a bakery round it.'),
    tip: msg('Nothing can be sold, so ask what each one makes for the floor it takes. The grandest is not the best.'),
    concession: msg('I can’t get to the door, but I am very proud.'),
    day: 84,
    rules: shedRules([1.5e6, 10, 4], bake(1e12)),
    handicap: { kind: 'floorSpace', places: 100, takenBy: { autoClicker: 1, fryer: 1, glazer: 1, conveyor: 2, robot: 24 } },
    par: 18 * HOUR,
    prize: { kind: 'ovenRoom', multipliers: 1 },
  },
  'no-going-back': {
    name: msg('No Going Back'),
    bet: msg('Once you have had the new model, the shop won’t sell you the old. I bet you jump too soon.'),
    tip: msg('What you leave behind goes on helping. Buy it until it hurts, and then buy five more.'),
    concession: msg('I never look back either. It is my neck.'),
    day: 97,
    rules: shedRules([1.5e6, 50, 3], bake(1e14), { effects: eachHelpsTheLater(3) }),
    handicap: { kind: 'oneWay' },
    par: 13 * HOUR,
    prize: { kind: 'cargo', percent: 10 },
  },
  weary: {
    name: msg('Weary Work'),
    bet: msg('Showing a newcomer the ropes wears a kind out, while the others put their feet up. I bet they down tools.'),
    tip: msg('A cheap purchase is a rest for the dear ones, and a rest is wasted on the fresh. Keep some bargains back.'),
    concession: msg('Look at them. Fresh as daisies. I need a lie-down just watching.'),
    day: 109,
    rules: shedRules([3e6, 10, 4], bake(4e12)),
    handicap: { kind: 'weariness', percent: 10, weariest: 10 },
    par: 26 * HOUR,
    prize: { kind: 'while', spell: { is: 'leftAlone', for: 2 * HOUR }, effect: { kind: 'everything', factor: 1.1 } },
  },
  'word-gets-round': {
    name: msg('Word Gets Round'),
    bet: msg('The salesmen talk to each other. I bet they see you coming.'),
    tip: msg('A bargain costs as much gossip as a robot does. Count your purchases, not your donuts.'),
    concession: msg('They think we have closed down. One of them sent flowers.'),
    day: 122,
    rules: shedRules([2e6, 10, 4], bake(4e12)),
    handicap: { kind: 'inflation', percent: 3 },
    par: 30 * HOUR,
    prize: { kind: 'hundreds', percent: 6 },
  },
  'make-way': {
    name: msg('Make Way'),
    bet: msg('Each oven is wider than the last, and the walls aren’t. I bet you lose heart.'),
    tip: msg('You can’t lose what you haven’t bought. Travel light until the last oven is in.'),
    concession: msg('The neighbours are thrilled with what came over the fence.'),
    day: 134,
    rules: shedRules([5e6, 10, 4], bake(8e12)),
    handicap: { kind: 'crowdingOut', percent: 75 },
    par: 40 * HOUR,
    prize: { kind: 'keptOven', percent: 50 },
  },
  pyramid: {
    name: msg('The Pyramid'),
    bet: msg('There is no floor left, so we build upwards. I bet it all comes down.'),
    tip: msg('A buried row earns nothing and holds up everything. Go on widening it.'),
    concession: msg('Nobody sneeze.'),
    day: 146,
    rules: shedRules([5e6, 10, 12], bake(2e14)),
    handicap: { kind: 'pyramid', base: 2 },
    par: 38 * HOUR,
    prize: { kind: 'apprentice', producer: 'autoClicker', percent: 0.01 },
  },
  electrician: {
    name: msg('The Electrician'),
    bet: msg('He will only come out for an oven. I bet you run out of patience before he runs out of tea.'),
    tip: msg('Everything you buy is a bet on the next oven. His last visit settles what you have for good, so make him wait for it.'),
    concession: msg('That is all twelve. I shall have to find something else to be wrong about.'),
    day: 159,
    rules: shedRules([3e6, 10, 4], bake(2e12), { oven: { ...OVEN, topLevel: 3 } }),
    handicap: { kind: 'wiring' },
    par: 66 * HOUR,
    prize: { kind: 'fullSet', percent: 10 },
  },
};
