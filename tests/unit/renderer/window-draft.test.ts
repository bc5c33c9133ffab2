import fc from 'fast-check';
import { expect, it } from 'vitest';
import { standToFill, withOnStand } from '../../../renderer/recipes/window/draft';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { arrangementSchema } from '../../../shared/recipes/window/state';
import { windows } from '../recipes/test-window';

it('swaps two stands when a recipe on show is chosen for another', () => {
  expect(withOnStand(['jester', null, 'meadow'], 0, 'meadow')).toEqual(['meadow', null, 'jester']);
});

it('empties one stand, and leaves other empty ones empty', () => {
  expect(withOnStand(['jester', null, 'meadow'], 0, null)).toEqual([null, null, 'meadow']);
});

it('only ever makes an arrangement that main accepts', () => {
  fc.assert(
    fc.property(windows, fc.nat(4), fc.constantFrom(null, ...RECIPE_IDS), (stands, stand, recipe) => {
      const next = arrangementSchema.parse(withOnStand(stands, stand, recipe));
      expect(next[stand]).toBe(recipe);
    }),
  );
});

it('moves on to an empty stand, and stays put in a full window', () => {
  expect(standToFill(['jester', null], 0)).toBe(1);
  expect(standToFill(['jester', 'meadow'], 1)).toBe(1);
});
