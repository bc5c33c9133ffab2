import { DAY, HOUR } from '../../basics/time';
import type { Effects } from '../../game/content/benefit';
import { msg, type Phrase } from '../../text/phrase';
import type { TwistId } from './twists';
import type { Leeway } from './leeway';

/** Ids are saved. Each comes after the one that it grows from. */
// prettier-ignore
export const PRIVILEGE_IDS = [
  'packed-bag', 'usual-order', 'leaving-date', 'souvenir-shelf', 'steamer-trunk',
  'removal-van', 'opening-day', 'warm-bricks', 'long-service',
  'night-shift', 'star-turn', 'fair-shares', 'second-shelf', 'old-hands',
  'spare-tray', 'evening-school', 'second-look',
  'long-board', 'third-berth', 'draught-snake', 'boot-room', 'express', 'excursions', 'wider-gallery', 'family-silver',
] as const;
export type PrivilegeId = (typeof PRIVILEGE_IDS)[number];

/** What rosettes buy. */
export interface Privilege extends Effects {
  name: Phrase;
  line: Phrase;
  price: number;
  after: PrivilegeId | null;
  /** What it adds to each rule, which `does` then tells. */
  leeway?: Partial<Leeway>;
  does?: Phrase;
  /** It does nothing in a shop without this twist. */
  twist?: TwistId;
}

// prettier-ignore
export const PRIVILEGES: Record<PrivilegeId, Privilege> = {
  'packed-bag': { name: msg('Packed Bag'), price: 1, after: null, leeway: { freePerks: 4 }, does: msg('Each shop has the first four perks for nothing, the Shopping List among them.'), line: msg('I am not going anywhere without my slippers.') },
  'usual-order': { name: msg('The Usual'), price: 1, after: 'packed-bag', leeway: { takesFavourites: 1 }, does: msg('At each choice of upgrades, the auto-buyer takes the side that you prefer.'), line: msg('You always say the same thing. I have written it on my hand.') },
  'leaving-date': { name: msg('Leaving Date'), price: 1, after: 'packed-bag', leeway: { retiresByRule: 1 }, does: msg('Fred retires by a rule that you set, up to five times while you are away.'), line: msg('No need to see me off. I know where the door is.') },
  'souvenir-shelf': { name: msg('Souvenir Shelf'), price: 1, after: 'leaving-date', leeway: { buysPerks: 1 }, does: msg('When Fred retires, he buys every perk that the sprinkles allow.'), line: msg('I always come back with something.') },
  'steamer-trunk': { name: msg('Steamer Trunk'), price: 3, after: 'usual-order', leeway: { freePerks: 6 }, does: msg('Each shop has the first ten perks for nothing.'), line: msg('The gnome gets the window seat.') },

  'removal-van': { name: msg('Removal Van'), price: 2, after: 'packed-bag', kitchen: [{ kind: 'cargo', percent: 40 }], line: msg('The volcano goes on the roof rack.') },
  'opening-day': { name: msg('Opening Day'), price: 4, after: 'removal-van', kitchen: [{ kind: 'while', spell: { is: 'young', for: DAY }, effect: { kind: 'everything', factor: 1.4 } }], line: msg('People will queue for anything with bunting on it.') },
  'warm-bricks': { name: msg('Warm Bricks'), price: 3, after: 'removal-van', kitchen: [{ kind: 'keptOven', percent: 30 }], line: msg('If we are quick, the oven will never know that I left.') },
  'long-service': { name: msg('Long Service'), price: 5, after: 'warm-bricks', kitchen: [{ kind: 'growing', with: 'retirements', every: 4, mostTimes: 25, effect: { kind: 'everything', factor: 1.01 } }], line: msg('Nobody has ever been given so many leaving cards.') },

  'night-shift': { name: msg('Obliging Elves'), price: 3, after: 'packed-bag', kitchen: [{ kind: 'while', spell: { is: 'leftAlone', for: 3 * HOUR }, effect: { kind: 'everything', factor: 1.15 } }], line: msg('I have never met them. They leave very tidy mugs.') },
  'star-turn': { name: msg('Star Turn'), price: 4, after: 'night-shift', kitchen: [{ kind: 'busiest', factor: 1.25 }], line: msg('It has its own dressing room now.') },
  'fair-shares': { name: msg('Level Spoons'), price: 4, after: 'night-shift', kitchen: [{ kind: 'levelling', percent: 30 }], line: msg('The gloves called a meeting. It was all hands.') },
  'second-shelf': { name: msg('False Ceiling'), price: 6, after: 'star-turn', kitchen: [{ kind: 'ovenRoom', multipliers: 1 }], line: msg('There was a whole other bit of oven up there.') },
  'old-hands': { name: msg('Old Hands'), price: 5, after: 'fair-shares', kitchen: [{ kind: 'growing', with: 'kitchenAge', every: DAY, mostTimes: 8, effect: { kind: 'everything', factor: 1.06 } }], line: msg('Leave a machine in one place and it works out where things are.') },

  'spare-tray': { name: msg('Travelling Tray'), price: 2, after: 'packed-bag', recipes: [{ kind: 'batchSpeed', percent: 100 }], line: msg('It has been round the world, and nothing surprises it.') },
  'evening-school': { name: msg('Postal Course'), price: 3, after: 'spare-tray', town: [{ kind: 'benchTraining', percent: 50 }], line: msg('Lesson one is opening the envelope.') },
  'second-look': { name: msg('Window Dresser'), price: 3, after: 'spare-tray', recipes: [{ kind: 'secondChange' }], line: msg('She stands in the street with her head on one side.') },

  'long-board': { name: msg('Longer Board'), price: 2, after: 'packed-bag', twist: 'ships', leeway: { orders: 2 }, does: msg('Six orders are posted at a time, instead of four.'), line: msg('We found the rest of it behind a lobster pot.') },
  'third-berth': { name: msg('Third Berth'), price: 4, after: 'long-board', twist: 'ships', leeway: { berths: 1 }, does: msg('Three ships can be at sea at once.'), line: msg('It was being used for sitting on. By me.') },
  'draught-snake': { name: msg('Draught Snake'), price: 2, after: 'packed-bag', twist: 'stair', leeway: { draughtsStopped: 1 }, does: msg('The stair has no cold draught.'), line: msg('Granny knitted it. The cat has not been told that it is wool.') },
  'boot-room': { name: msg('Boot Room'), price: 4, after: 'draught-snake', twist: 'stair', leeway: { bottomStepHelp: 150 }, does: msg('The bottom step gets 150% help, from Fred.'), line: msg('I can give a good push, as long as I can do it sitting down.') },
  express: { name: msg('Express Engine'), price: 2, after: 'packed-bag', twist: 'route', leeway: { trainSpeed: 1 }, does: msg('From its next route on, the train goes twice as fast.'), line: msg('The jam has all gone to the back of the donuts.') },
  excursions: { name: msg('Excursion Tickets'), price: 8, after: 'express', twist: 'route', leeway: { kindsFavoured: 1 }, does: msg('Each station favours two kinds of machine, instead of one.'), line: msg('A day out does a conveyor belt the world of good.') },
  'wider-gallery': { name: msg('Long Gallery'), price: 2, after: 'packed-bag', twist: 'heirlooms', leeway: { heirloomsOffered: 1 }, does: msg('Each offer has four heirlooms, instead of three.'), line: msg('I leaned on a bookcase, and there it was.') },
  'family-silver': { name: msg('Family Silver'), price: 4, after: 'wider-gallery', twist: 'heirlooms', leeway: { hooks: 1, heirloomsKept: 2 }, does: msg('There is a ninth hook, and the first two heirlooms stay when Fred retires.'), line: msg('They were in my coat. I cannot imagine how.') },
};

/** How many rosettes each thing brings. */
export const ROSETTES = {
  opening: 2,
  ribbon: 3,
  /** One each time a shop's donuts pass so many times more, starting from its ribbon. */
  beyondEvery: 3,
  mostBeyond: 4,
  /** For each pair of twists won, after the first. */
  pair: 1,
};

/** Each retirement means shopping for a whole Kitchen again, so this bounds the work of a long absence. */
export const MOST_RETIREMENTS_ALONE = 5;

/** How much retiring must raise the sprinkles' bonus, in percent, for Fred to go by himself. They are saved. */
export const RETIRE_AT = [25, 50, 100, 200] as const;
