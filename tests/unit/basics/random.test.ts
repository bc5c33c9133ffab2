import { expect, it } from 'vitest';
import { newRandom, randomChoice, randomFraction, randomInteger } from '../../../shared/basics/random';

it('carries on from a saved state exactly as it would have', () => {
  const random = newRandom(7);
  randomFraction(random);
  const reloaded = JSON.parse(JSON.stringify(random));
  expect(randomFraction(reloaded)).toBe(randomFraction(random));
});

it('reaches both ends of a range of integers, and nothing outside it', () => {
  const random = newRandom(1);
  expect(new Set(Array.from({ length: 200 }, () => randomInteger(random, 3, 6)))).toEqual(
    new Set([3, 4, 5, 6]),
  );
});

it('chooses in proportion to weight', () => {
  const random = newRandom(1);
  const chosen = Array.from({ length: 10_000 }, () => randomChoice(random, [0, 1, 3], (weight) => weight));
  expect(chosen).not.toContain(0);
  expect(chosen.filter((weight) => weight === 3).length / chosen.length).toBeCloseTo(0.75, 1);
});
