import { expect, test } from 'vitest';
import { drawBookIcon } from '../../../renderer/art/recipes/book';
import { donutShapes, drawDonut, drawUnknownDonut } from '../../../renderer/art/recipes/donuts';
import { drawIngredient } from '../../../renderer/art/recipes/ingredients';
import { DOUGHS, GLAZES, INGREDIENT_IDS, TOPPINGS } from '../../../shared/recipes/content/ingredients';
import { differentLooks } from './looks';

const DONUTS = DOUGHS.flatMap((dough) =>
  GLAZES.flatMap((glaze) => TOPPINGS.map((topping) => ({ dough, glaze, topping }))),
);

test('all 216 donuts look different at 48 px', () => {
  expect(differentLooks(DONUTS.map((donut) => drawDonut(donut, 48)))).toBe(216);
});

test('every ingredient, the book and the unknown donut have a picture of their own', () => {
  const pictures = [...INGREDIENT_IDS.map(drawIngredient), drawBookIcon(), drawUnknownDonut(48)];
  expect(differentLooks(pictures)).toBe(pictures.length);
});

test('donuts of any size can share a picture, since an id always stands for the same thing', () => {
  const shapes = DONUTS.map((donut) => donutShapes(donut) + donutShapes(donut, 200)).join('');
  const definitions = [...shapes.matchAll(/<(\w+) id="([^"]+)".*?<\/\1>/gs)];
  const ids = new Set(definitions.map(([, , id]) => id));

  expect(ids.size).toBeGreaterThan(0);
  expect(new Set(definitions.map(([definition]) => definition)).size).toBe(ids.size);
});
