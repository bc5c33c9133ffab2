import { GOLDEN } from '../kitchen/content/golden';
import { SPLITS } from '../kitchen/content/split-donuts';
import { isRetirementAdvised, perksWithinReach } from '../kitchen/retirement';
import { bookErrand } from '../recipes/book/errand';
import { hasStandToFill } from '../recipes/window/turns';
import { msg, type Phrase } from '../text/phrase';
import { checkBranches } from './branches';
import { checkCommissions } from './commissions';
import type { PlaceName } from './content/places';
import { recipesContext } from './context';
import { checkDistricts } from './districts';
import { ignoreEvents } from './events';
import { checkLandmarks } from './landmarks';
import { checkRegulars } from './regulars-ready';
import type { Career } from './state';
import type { ScreenRequest } from './system-screens';
import { checkWagers } from './wagers';
import { checkWeeks } from './weeks';

/** Where something is to be done: a place, and perhaps a screen that opens over it. */
export interface Destination {
  place: PlaceName;
  opens?: ScreenRequest;
  /** A dialog of the place's own, by the `data-door` of the button that opens it. */
  door?: 'retire' | 'perks';
  /** A control to point out and leave to the player, by its `data-sight`. */
  sight?: 'golden';
}

export interface ReadyItem extends Destination {
  id: string;
  text: Phrase;
}

type Check = (career: Career) => ReadyItem | ReadyItem[] | false | null;

/**
 * Each names something worth doing that will wait for the player, and those that matter most come first.
 * They are asked for every view, so must be cheap.
 */
const CHECKS: Check[] = [
  checkBranches,
  ({ kitchen }) =>
    isRetirementAdvised(kitchen) && {
      id: 'retire',
      place: 'kitchen',
      door: 'retire',
      text: msg('Retiring now would double what your sprinkles give.'),
    },
  ({ kitchen }) =>
    perksWithinReach(kitchen).length > 0 && {
      id: 'perk',
      place: 'kitchen',
      door: 'perks',
      text: msg('You have sprinkles enough for a perk.'),
    },
  checkBook,
  ({ recipes }) =>
    recipes &&
    hasStandToFill(recipes) && {
      id: 'shop-window',
      place: 'kitchen',
      opens: { screen: 'shopWindow' },
      text: msg('The shop window has an empty stand, and you have a recipe to put on it.'),
    },
  checkWagers,
  ({
    kitchen: {
      splitDonuts: [split],
    },
  }) =>
    split !== undefined && {
      id: split,
      place: 'kitchen',
      opens: { screen: 'splitDonut', split },
      text: msg('A half-and-half donut waits for you to choose: {name}?', { name: SPLITS[split].name }),
    },
  checkRegulars,
  checkWeeks,
  ({ recipes }) =>
    recipes !== null &&
    recipes.found.length > 0 &&
    !recipes.hasChosenSpecial && {
      id: 'special',
      place: 'cafe',
      opens: { screen: 'special' },
      text: msg('A recipe that you have found could be the Café’s special.'),
    },
  checkLandmarks,
  checkDistricts,
  checkCommissions,
  ({ kitchen }) =>
    kitchen.golden.waiting >= GOLDEN.plate && {
      id: 'golden',
      place: 'kitchen',
      sight: 'golden',
      text: msg('{count, plural, one {# golden donut is} other {# golden donuts are}} waiting.', {
        count: kitchen.golden.waiting,
      }),
    },
];

export function checkBook(career: Career): ReadyItem | null {
  const text = career.recipes && bookErrand(career.recipes, recipesContext(career, ignoreEvents));
  return text && { id: 'recipe-book', place: 'kitchen', opens: { screen: 'recipeBook' }, text };
}

/** Null until a first system has been met: before that there is only the one thing to do in each place. */
export function listReady(career: Career): ReadyItem[] | null {
  if (Object.keys(career.metAt).length === 0) return null;
  return CHECKS.flatMap((check) => check(career) || []);
}
