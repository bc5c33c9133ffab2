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
}

export interface ReadyItem extends Destination {
  id: string;
  text: Phrase;
}

type Check = (career: Career) => ReadyItem | ReadyItem[] | false | null;

/** Each names something worth doing that will wait for the player. They are asked for every view, so must be cheap. */
const CHECKS: Check[] = [
  checkBranches,
  checkBook,
  checkRegulars,
  checkWagers,
  checkDistricts,
  checkWeeks,
  checkCommissions,
  checkLandmarks,
  ({ recipes }) =>
    recipes &&
    hasStandToFill(recipes) && {
      id: 'shop-window',
      place: 'kitchen',
      opens: { screen: 'shopWindow' },
      text: msg('The shop window has an empty stand, and you have a recipe to put on it.'),
    },
  ({ recipes }) =>
    recipes !== null &&
    recipes.found.length > 0 &&
    !recipes.hasChosenSpecial && {
      id: 'special',
      place: 'cafe',
      opens: { screen: 'special' },
      text: msg('A recipe that you have found could be the Café’s special.'),
    },
  ({ kitchen }) =>
    isRetirementAdvised(kitchen) && {
      id: 'retire',
      place: 'kitchen',
      text: msg('Retiring now would double what your sprinkles give.'),
    },
  ({ kitchen }) =>
    perksWithinReach(kitchen).length > 0 && {
      id: 'perk',
      place: 'kitchen',
      text: msg('You have sprinkles enough for a perk.'),
    },
  ({ kitchen }) =>
    kitchen.splitDonuts.map((split) => ({
      id: split,
      place: 'kitchen',
      opens: { screen: 'splitDonut', split },
      text: msg('A half-and-half donut waits for you to choose: {name}?', { name: SPLITS[split].name }),
    })),
  ({ kitchen }) =>
    kitchen.golden.waiting >= GOLDEN.plate && {
      id: 'golden',
      place: 'kitchen',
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
