import { MANAGER_PRICE } from '../cafe/content/shop';
import { SPRINKLES } from '../kitchen/content/perks';
import { msg, type Phrase } from '../text/phrase';
import type { PlaceName } from './content/places';
import type { Destination } from './ready';
import type { Career } from './state';

interface Hint {
  id: string;
  /** Without one, it is said wherever the player is. */
  place?: PlaceName;
  /** Where its Show me button leads. */
  leadsTo?: Destination;
  text: Phrase;
  /** A hint goes by itself once the player has done what it suggests. */
  applies: (career: Career) => boolean;
}

const isFirstKitchen = ({ kitchen }: Career) => kitchen.retirements === 0;
const hasWorkedAShift = ({ cafe }: Career) => (cafe.records.shifts ?? 0) > 0;
const hasBuilt = ({ town }: Career) => town.buildings.length > 0;
const hasManned = ({ town }: Career) =>
  town.buildings.some(({ workers }) => workers.some((id) => id !== null));

/** In each place, Fred says the first of these that applies and has not been dismissed. */
const HINTS: Hint[] = [
  {
    id: 'after-the-ending',
    leadsTo: { place: 'kitchen', opens: { screen: 'branches' } },
    text: msg(
      'I am not working, I am only standing here. Any branch is yours to run again, with any two twists.',
    ),
    applies: ({ branches }) => branches !== null && branches.here.openedAt < (branches.endedAt ?? 0),
  },
  // Introductions, the latest first, so that one left unanswered hides none after it.
  {
    id: 'branches',
    leadsTo: { place: 'kitchen', opens: { screen: 'branches' } },
    text: msg('I have been looking at a map. A shop that has its ribbon may open another. No hurry.'),
    applies: ({ branches }) => branches?.here.site === 'home' && branches.privileges.length === 0,
  },
  {
    id: 'landmarks',
    leadsTo: { place: 'town', opens: { screen: 'landmarks' } },
    text: msg(
      'A town this size should have something to point at. I have paid for the bottom of a Clock Tower.',
    ),
    applies: ({ landmarks }) => landmarks !== null && !landmarks.stages['clock-tower'],
  },
  {
    id: 'commissions',
    leadsTo: { place: 'town', opens: { screen: 'commissions', village: 'little-dunking' } },
    text: msg(
      'The villages have seen your town, and want one each. There are letters. I have only got jam on one.',
    ),
    applies: ({ commissions }) => commissions !== null && Object.keys(commissions.layouts).length === 0,
  },
  {
    id: 'weeks',
    leadsTo: { place: 'cafe', opens: { screen: 'weeks' } },
    text: msg('The paper wants to review the Café for a whole week. I said we had ideas. Go and have one.'),
    applies: ({ weeks }) => weeks?.records.weeks === 0 && !weeks.week?.days.length,
  },
  {
    id: 'districts',
    leadsTo: { place: 'town', opens: { screen: 'districts' } },
    text: msg(
      'Buildings of one family work better side by side, and it rubs off on my machines. Come and see the model.',
    ),
    applies: ({ districts }) => districts?.opened === 0,
  },
  {
    id: 'wagers',
    leadsTo: { place: 'kitchen', opens: { screen: 'wagers' } },
    text: msg(
      'You make it look easy. Come down to my shed and do it the hard way. I’ll make it worth your while.',
    ),
    applies: ({ wagers }) => wagers?.shed === null && Object.keys(wagers.lists).length === 0,
  },
  {
    id: 'regulars',
    leadsTo: { place: 'cafe', opens: { screen: 'regulars' } },
    text: msg(
      'The same eight people come to the Café every day. Go and say hello. Believe nothing about me.',
    ),
    applies: ({ regulars }) => regulars !== null && Object.keys(regulars.chaptersRead).length === 0,
  },
  {
    id: 'recipe-book',
    leadsTo: { place: 'kitchen', opens: { screen: 'recipeBook' } },
    text: msg('My old recipe book was propping up the oven. It is all riddles. Help me work one out?'),
    applies: ({ recipes }) => recipes?.book.records.tasted === 0 && recipes.book.batches.length === 0,
  },
  {
    id: 'first-donuts',
    place: 'kitchen',
    text: msg('Forty years I made these by hand. Your turn: click the donut. Ten will buy a Multiplier.'),
    applies: (career) => isFirstKitchen(career) && career.kitchen.branch.run.core.multipliers === 0,
  },
  {
    id: 'first-auto-clicker',
    place: 'kitchen',
    text: msg('Save up for an Auto Clicker. It bakes on when the window is shut, which is more than I do.'),
    applies: (career) => isFirstKitchen(career) && career.kitchen.branch.run.core.autoClickers === 0,
  },
  {
    id: 'visit-the-town',
    place: 'kitchen',
    text: msg('I left you 100 coins in the Town. Build something: every level there speeds up this Kitchen.'),
    applies: (career) =>
      career.kitchen.branch.run.core.autoClickers >= 5 && !hasBuilt(career) && career.town.prestige === 0,
  },
  {
    id: 'visit-the-cafe',
    place: 'kitchen',
    text: msg('The Kitchen can mind itself for a bit. Somebody ought to open the Café, and I have sat down.'),
    applies: (career) => career.kitchen.branch.run.core.autoClickers >= 5 && !hasWorkedAShift(career),
  },
  {
    id: 'hire-a-manager',
    place: 'kitchen',
    text: msg('You have donuts enough to hire a manager in the Café. Then the Town grows while you sleep.'),
    applies: ({ kitchen, cafe }) => !cafe.manager && kitchen.branch.run.core.donuts.gte(MANAGER_PRICE),
  },
  {
    id: 'first-retirement',
    place: 'kitchen',
    text: msg(
      'Retire has a number on it: sprinkles, which speed up every Kitchen after this. I will hang on for ten.',
    ),
    applies: (career) => isFirstKitchen(career) && career.kitchen.lifetimeDonuts.gte(SPRINKLES.firstAt),
  },
  {
    id: 'first-shift',
    place: 'cafe',
    text: msg(
      'Click the dish they want, then their table. A shift pays coins, and a star helps the Town grow.',
    ),
    applies: (career) => !hasWorkedAShift(career),
  },
  {
    id: 'spend-coins',
    place: 'cafe',
    text: msg(
      'Coins buy buildings in the Town, and the buildings make prestige every time you earn a star here.',
    ),
    applies: (career) => !hasBuilt(career) && career.town.prestige === 0,
  },
  {
    id: 'oven-raises-pay',
    place: 'cafe',
    text: msg(
      'People tip their hats to a big oven. Each size you reach in the Kitchen raises the pay here, for good.',
    ),
    applies: ({ kitchen }) => kitchen.bestOvenLevel === 0,
  },
  {
    id: 'first-building',
    place: 'town',
    text: msg('Every great town began in a Garage, I am told. Press Buy, and pick a lot for it.'),
    applies: (career) => !hasBuilt(career) && career.town.prestige === 0,
  },
  {
    id: 'first-worker',
    place: 'town',
    text: msg('An empty building just stands there. I sympathise, but do put a worker in it.'),
    applies: (career) => hasBuilt(career) && !hasManned(career) && career.town.prestige === 0,
  },
  {
    id: 'first-round',
    place: 'town',
    text: msg(
      'Now earn a star in the Café. Each such shift brings in prestige, and levels speed up the Kitchen.',
    ),
    applies: ({ town }) => town.prestige === 0,
  },
];

export const HINT_IDS = HINTS.map(({ id }) => id);

export type HintView = Pick<Hint, 'id' | 'text' | 'leadsTo'>;

export function currentHint(career: Career, place: PlaceName): HintView | null {
  const hint = HINTS.find(
    (row) => (row.place ?? place) === place && !career.hintsSeen.includes(row.id) && row.applies(career),
  );
  return hint ? { id: hint.id, text: hint.text, leadsTo: hint.leadsTo } : null;
}

export function dismissHint(career: Career, id: string): void {
  if (!career.hintsSeen.includes(id)) career.hintsSeen.push(id);
}
