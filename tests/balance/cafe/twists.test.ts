// A seeded sample of `npm run search-twists`.
import { describe, expect, test } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import { STARS_TO_OPEN_TIER } from '../../../shared/weeks/content/tuning';
import { DRAFTERS } from './drafters';
import {
  everyPair,
  LEAST_GAIN,
  MIDDLE_TIERS,
  offersOfEach,
  outlookError,
  seededSets,
  starsOfWeeks,
  tryEach,
} from './twist-trials';
import { WAITERS } from './week-play';

describe.each(Object.values(WAITERS))('the $name player', (waiter) => {
  test('earns a star with any hand, and about the score of its outlook', () => {
    const pairs = everyPair(waiter.tier).filter((_, index) => index % 41 === 0);
    const trials = tryEach([...pairs, ...seededSets(waiter.tier, 12)], waiter);
    const { typical, overall } = outlookError(trials);
    expect(trials.filter(({ isHopeless }) => isHopeless)).toEqual([]);
    expect(typical).toBeLessThan(0.2);
    expect(Math.abs(overall)).toBeLessThan(0.1);
  });

  test('takes every twist sometimes, and none always', () => {
    const lopsided = offersOfEach(waiter, 60).filter(
      ({ takenShare }) => takenShare === 0 || takenShare === 1,
    );
    expect(lopsided.map(({ twist }) => twist)).toEqual([]);
  });
});

test('drafting for combinations earns a quarter more stars at the middle tiers than drafting at random', () => {
  const starsBy = (drafter) => sumOf(starsOfWeeks(WAITERS.casual, drafter, MIDDLE_TIERS, 12), Number);
  expect(starsBy(DRAFTERS.combining) / starsBy(DRAFTERS.random) - 1).toBeGreaterThanOrEqual(LEAST_GAIN);
});

test('the careful player can open the top tier', () => {
  const weeks = starsOfWeeks(WAITERS.careful, DRAFTERS.combining, [TOP_TIER - 1], 3);
  expect(Math.max(...weeks)).toBeGreaterThanOrEqual(STARS_TO_OPEN_TIER);
});
