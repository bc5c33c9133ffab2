import fs from 'node:fs';
import { randomChoice, randomInteger, shuffled } from '../../../shared/basics/random';
import { DAY, HOUR } from '../../../shared/basics/time';
import { PAIRS } from '../../../shared/branches/content/twists';
import { PRIVILEGE_IDS } from '../../../shared/branches/content/privileges';
import { STEPS } from '../../../shared/branches/stair/state';
import { commandSchema } from '../../../shared/game/commands';
import { storedPlan } from '../../balance/wagers/plans';
import { actionsFor, SOLUTIONS } from '../../balance/commissions/solutions';
import { optionsOf } from './draw';

/** Every kind of command, such as "weeks redeal", and the JSON Schema of its action. */
export const SHAPES = Object.fromEntries(
  optionsOf(commandSchema).flatMap(({ properties: { place, action } }) =>
    optionsOf(action).map((shape) => [`${place.const} ${shape.properties.type.const}`, shape]),
  ),
);
export const KINDS = Object.keys(SHAPES);

const POSTCARD = fs.readFileSync(new URL('../../fixtures/town/postcard-2.txt', import.meta.url), 'utf8');

const oneOf = (random, items) => shuffled(random, items)[0];
const someOf = (random, items, most) => shuffled(random, items).slice(0, randomInteger(random, 0, most));
const idAmong = (random, things) => oneOf(random, things)?.id;

function anyRecipe({ recipes }, random) {
  return { recipe: oneOf(random, recipes.found) };
}

function anyBuilding({ town }, random) {
  return { id: idAmong(random, town.buildings) };
}

function anyWorker({ town }, random) {
  return { worker: idAmong(random, town.workers) };
}

function anyArrangement({ recipes }, random) {
  return { arrangement: someOf(random, recipes.found, 5) };
}

function anyPlacedPiece({ commissions }, random) {
  const [village, layout] = oneOf(random, Object.entries(commissions.layouts)) ?? [];
  return { village, piece: layout && oneOf(random, layout)?.piece };
}

/** Fields that name something the Career has, for the kinds where chance alone would seldom do so. */
export const AIMS = {
  'town move': anyBuilding,
  'town replace': anyBuilding,
  'town sell': anyBuilding,
  'town hire': ({ town }, random) => ({ candidate: idAmong(random, town.candidates) }),
  'town assign': (career, random) => ({
    ...anyWorker(career, random),
    building: anyBuilding(career, random).id,
  }),
  'town bench': anyWorker,
  'town dismiss': anyWorker,
  'town addPostcard': () => ({ text: POSTCARD }),
  'town removeFriend': ({ town }, random) => ({ id: idAmong(random, town.friends) }),
  'recipes startBatch': ({ recipes }, random) => ({ donut: donutOf(recipes.ingredients, random) }),
  'recipes arrangeWindow': anyArrangement,
  'recipes saveArrangement': anyArrangement,
  'recipes wear': anyRecipe,
  'recipes chooseSpecial': anyRecipe,
  'regulars moveIn': (career, random) => ({ building: anyBuilding(career, random).id }),
  'weeks takeTwist': ({ weeks }, random) => ({
    twist: oneOf(random, weeks.deal.hands[weeks.week?.days.length] ?? []),
  }),
  'weeks dropTwist': ({ weeks }, random) => ({ twist: oneOf(random, weeks.week?.days ?? [])?.twist }),
  'commissions takeBack': anyPlacedPiece,
  'commissions seat': anyPlacedPiece,
  'commissions restoreBest': ({ commissions }, random) => ({
    village: oneOf(random, Object.keys(commissions.bests)),
  }),
  'landmarks lightLandmarks': ({ landmarks }, random) => ({
    lit: someOf(random, Object.keys(landmarks.stages), 4),
  }),
  'branches openBranch': (_, random) => ({ twists: randomChoice(random, PAIRS) }),
  'branches hold': ({ branches }, random) => ({
    privileges: [...new Set([...branches.privileges, oneOf(random, PRIVILEGE_IDS)])],
  }),
  'branches arrangeStair': ({ kitchen }, random) => {
    const owned = ['autoClicker', ...Object.keys(kitchen.branch.run.machines)];
    return {
      steps: shuffled(
        random,
        Array.from({ length: STEPS }, (_, step) => owned[step] ?? null),
      ),
    };
  },
};

function donutOf(ingredients, random) {
  const { properties } = SHAPES['recipes startBatch'].properties.donut;
  return Object.fromEntries(
    Object.entries(properties).map(([part, shape]) => [
      part,
      oneOf(
        random,
        shape.enum.filter((id) => ingredients.includes(id)),
      ),
    ]),
  );
}

const MOST_STEPS = SHAPES['cafe step'].properties.steps.maximum;
const A_WAGER = ['wagers takeOn', 'wagers order', 'wagers order'];
const A_WEEK = ['cafe abandonShift', 'weeks beginWeek'];
const A_DAY = ['weeks takeTwist', 'weeks bookManager', DAY];
const A_FRESH_WEEK = ['cafe abandonShift', 'weeks giveUpWeek', 'weeks beginWeek'];
const withImprovement = (improvement) => ['weeks buyImprovement', { improvement }];

/**
 * What to do first, for a kind that needs something under way. A step is a length of time, a kind,
 * a kind with some of its fields, or a function of the Career that gives more steps.
 */
export const LEAD_UPS = {
  'kitchen catchGolden': [HOUR],
  'kitchen takeHalf': Array(4).fill([HOUR, 'kitchen catchGolden', 'kitchen catchGolden']).flat(),
  'cafe step': ['cafe startShift', 'cafe resume'],
  'cafe pause': ['cafe startShift'],
  'cafe resume': ['cafe startShift', 'cafe pause'],
  'cafe abandonShift': ['cafe startShift'],
  'cafe closeReceipt': [
    'cafe startShift',
    'cafe resume',
    ...Array(20).fill(['cafe step', { steps: MOST_STEPS }]),
  ],
  'town undo': ['town move'],
  'town removeFriend': ['town addPostcard'],
  'recipes taste': ['recipes startBatch', DAY],
  'recipes scrapBatch': ['recipes startBatch'],
  'wagers leave': ['wagers takeOn'],
  'wagers startClock': A_WAGER,
  'wagers click': [...A_WAGER, 'wagers startClock'],
  'wagers order': ['wagers takeOn'],
  'wagers change': A_WAGER,
  'wagers strikeOut': A_WAGER,
  'wagers moveEarlier': A_WAGER,
  'wagers clearList': A_WAGER,
  'wagers settle': [
    'wagers takeOn',
    'wagers clearList',
    ({ wagers: { shed } }) => (shed ? storedPlan(shed.wager).map((order) => ['wagers order', order]) : []),
    'wagers startClock',
    3 * DAY,
  ],
  'weeks takeTwist': A_WEEK,
  'weeks playDay': [...A_WEEK, 'weeks takeTwist'],
  'weeks bookManager': [...A_WEEK, 'weeks takeTwist'],
  'weeks finishWeek': [...A_WEEK, ...Array(5).fill(A_DAY).flat()],
  'weeks giveUpWeek': A_WEEK,
  'weeks redeal': [withImprovement('redeal'), ...A_FRESH_WEEK],
  'weeks swapEvent': [withImprovement('swapEvent'), ...A_WEEK],
  'weeks dropTwist': [withImprovement('dropTwist'), ...A_WEEK, ...A_DAY],
  'commissions takeBack': ['commissions place'],
  'commissions seat': ['commissions place'],
  'commissions restoreBest': [
    (_, random) => {
      const [village, layout] = oneOf(random, Object.entries(SOLUTIONS).slice(0, 4));
      return actionsFor(village, layout).map((action) => [`commissions ${action.type}`, action]);
    },
  ],
};
