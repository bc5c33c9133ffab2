import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import {
  DOUGHS,
  GLAZES,
  INGREDIENT_IDS,
  PARTS,
  TOPPINGS,
  type Donut,
} from '../../../shared/recipes/content/ingredients';
import { RECIPE_IDS, RECIPES } from '../../../shared/recipes/content/recipes';
import { gainIngredient } from '../../../shared/recipes/larder';
import { recipesSchema } from '../../../shared/recipes/state';
import { testBook } from './test-book';

type Book = ReturnType<typeof testBook>;
const LARDER = RECIPE_IDS.slice(0, 12);

function tryOut({ send, wait, events }: Book, donut: Donut) {
  send({ type: 'startBatch', donut });
  wait(DAY);
  send({ type: 'taste', tray: 0 });
  return events.findLast((event) => event.type === 'tasted')!.tasting;
}

it('has forty different donuts, twelve of them from the larder', () => {
  expect(new Set(RECIPE_IDS.map((id) => JSON.stringify(RECIPES[id].donut))).size).toBe(40);
  expect(
    testBook()
      .look()
      .waiting.map(({ recipe }) => recipe),
  ).toEqual(RECIPE_IDS.slice(12));
});

describe('a test batch', () => {
  it('takes a minute at first, and later from half an hour to four', () => {
    const takes = (found: number) =>
      testBook({ found: RECIPE_IDS.slice(0, found) }).look().nextBatchSeconds * 1000;
    expect([0, 1, 39].map(takes)).toEqual([MINUTE, 30 * MINUTE, 4 * HOUR]);
  });

  it('cannot be tasted early, and then waits for good', () => {
    const { send, wait, look, events } = testBook();
    send({ type: 'startBatch', donut: RECIPES['old-faithful'].donut });
    wait(MINUTE - 1);
    expect(() => send({ type: 'taste', tray: 0 })).toRefuse('batchNotReady');
    wait(365 * DAY);
    wait(DAY);
    expect(events.filter(({ type }) => type === 'batchReady')).toHaveLength(1);
    send({ type: 'taste', tray: 0 });
    expect(look().found).toEqual(['old-faithful']);
    expect(look().riddles).toHaveLength(3);
  });

  it('needs its ingredients, a free tray and a riddle', () => {
    const { send } = testBook();
    const { donut } = RECIPES.carousel;
    expect(() => send({ type: 'startBatch', donut: RECIPES.jester.donut })).toRefuse('noIngredient');
    send({ type: 'startBatch', donut });
    expect(() => send({ type: 'startBatch', donut })).toRefuse('noFreeTray');
    send({ type: 'scrapBatch', tray: 0 });
    expect(() => send({ type: 'scrapBatch', tray: 0 })).toRefuse('emptyTray');
    expect(() => testBook({ found: LARDER }).send({ type: 'startBatch', donut })).toRefuse('noRiddle');
  });

  it('has a second tray at eight recipes, and three at most', () => {
    const trays = (found: number, extraTrays: number) =>
      testBook({ found: LARDER.slice(0, found) }, { extraTrays }).look().trays;
    expect([trays(7, 0), trays(8, 0), trays(8, 1), trays(8, 2)]).toEqual([1, 2, 3, 3]);
  });
});

describe('a tasting', () => {
  it('answers every open riddle, and crosses out what it rules out', () => {
    const book = testBook({ found: ['old-faithful'] });
    const donut: Donut = { dough: 'raised', glaze: 'vanilla', topping: 'nuts' };
    expect(tryOut(book, donut).marks).toEqual([
      { recipe: 'night-shift', right: ['glaze', 'topping'] },
      { recipe: 'first-snow', right: ['dough', 'glaze'] },
      { recipe: 'early-bird', right: ['dough', 'topping'] },
    ]);
    expect(book.look().riddles[0].possible).toEqual({
      dough: ['cocoa', 'cruller'],
      glaze: ['vanilla'],
      topping: ['nuts'],
    });
    expect(book.look(donut).draft!.teaches).toEqual([]);
  });

  it('finds only a recipe whose riddle is open', () => {
    expect(tryOut(testBook(), RECIPES.carousel.donut).found).toBeNull();
  });
});

describe('the next riddle', () => {
  it('is one that a story wants, if it can be solved', () => {
    const { look } = testBook({ found: ['old-faithful'] }, { wanted: ['jester', 'castaway'] });
    expect(look().riddles.map(({ recipe }) => recipe)).toEqual(['castaway', 'night-shift', 'first-snow']);
  });

  it('comes with a new ingredient', () => {
    const { recipes, context, look } = testBook({ found: LARDER });
    gainIngredient(recipes, 'honey', context);
    expect(look().riddles.map(({ recipe }) => RECIPES[recipe].donut.glaze)).toEqual([
      'honey',
      'honey',
      'honey',
    ]);
  });
});

it('never crosses out the answer, warns exactly when nothing is learnt, and always saves', () => {
  const donuts = fc.record({
    dough: fc.constantFrom(...DOUGHS),
    glaze: fc.constantFrom(...GLAZES),
    topping: fc.constantFrom(...TOPPINGS),
  });
  const property = fc.property(fc.array(donuts, { minLength: 10, maxLength: 40 }), (batches) => {
    const book = testBook({ ingredients: [...INGREDIENT_IDS], found: ['old-faithful'] });
    const known = () => JSON.stringify(book.look().riddles.map(({ recipe, possible }) => [recipe, possible]));
    for (const donut of batches) {
      const [before, { teaches }] = [known(), book.look(donut).draft!];
      tryOut(book, { ...donut });
      expect(known() !== before).toBe(teaches.length > 0);
      for (const { recipe, possible } of book.look().riddles)
        for (const part of PARTS) expect(possible[part]).toContain(RECIPES[recipe].donut[part]);
    }
    expect(recipesSchema.safeParse(book.recipes).success).toBe(true);
  });
  fc.assert(property, { seed: 14, numRuns: 30 });
});
