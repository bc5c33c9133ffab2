import { expect, it } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { newRandom } from '../../../shared/basics/random';
import { DAY } from '../../../shared/basics/time';
import { INGREDIENT_IDS, PARTS } from '../../../shared/recipes/content/ingredients';
import { RECIPE_IDS, RECIPES } from '../../../shared/recipes/content/recipes';
import { testBook } from '../../unit/recipes/test-book';
import { tendBook, type Method } from './book-player';
import { READINGS } from './readings';

it.each(RECIPE_IDS)('the riddle of %s leaves two to eight donuts, the right one among them', (id) => {
  const left = READINGS[id].reduce((count, { length }) => count * length, 1);
  expect(left).toBeGreaterThanOrEqual(2);
  expect(left).toBeLessThanOrEqual(8);
  PARTS.forEach((part, at) => expect(READINGS[id][at]).toContain(RECIPES[id].donut[part]));
});

/** With every ingredient, and each batch tasted before the next is chosen. */
function batchesForEachRecipe(method: Method, seeds: number[]): number {
  const batches = sumOf(seeds, (seed) => {
    const book = testBook({ ingredients: [...INGREDIENT_IDS] });
    const oneTray = { ...book, look: () => ({ ...book.look(), trays: 1 }) };
    const random = newRandom(seed);
    while (tendBook(oneTray, method, random) > 0) book.wait(DAY);
    expect(book.recipes.found).toHaveLength(RECIPE_IDS.length);
    return book.recipes.book.records.tasted;
  });
  return batches / seeds.length / RECIPE_IDS.length;
}

it('takes a simulated player who reads the riddles a third fewer batches than one who follows the tastings', () => {
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  const [riddles, tastings] = [
    batchesForEachRecipe('riddles', seeds),
    batchesForEachRecipe('tastings', seeds),
  ];
  const random = batchesForEachRecipe('random', [1]);
  expect(riddles / tastings).toBeLessThanOrEqual(2 / 3);
  expect(random).toBeGreaterThan(10 * tastings);
}, 60_000);
