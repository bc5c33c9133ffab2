import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CAFE_ACHIEVEMENTS } from '../../../shared/cafe/achievements';
import { COMMISSIONS_ACHIEVEMENTS } from '../../../shared/commissions/achievements';
import { DISTRICTS_ACHIEVEMENTS } from '../../../shared/districts/achievements';
import { viewAchievements } from '../../../shared/game/achievements';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { CROSSING_ACHIEVEMENTS } from '../../../shared/game/crossing-achievements';
import { meet } from '../../../shared/game/introductions';
import { newGame } from '../../../shared/game/state';
import { KITCHEN_ACHIEVEMENTS } from '../../../shared/kitchen/achievements';
import { BOOK_ACHIEVEMENTS } from '../../../shared/recipes/book/achievements';
import { SURPRISES_ACHIEVEMENTS } from '../../../shared/surprises/achievements';
import { TOWN_ACHIEVEMENTS } from '../../../shared/town/achievements';
import { WAGERS_ACHIEVEMENTS } from '../../../shared/wagers/achievements';
import { WEEKS_ACHIEVEMENTS } from '../../../shared/weeks/achievements';
import { SCENARIOS } from './achievement-scenarios';
import { START, wait } from './games';

/** The tests that earn a whole table, so that a row added to it must be earned there too. */
const TABLES_EARNED = {
  'balance/pacing': { KITCHEN_ACHIEVEMENTS },
  'balance/cafe/achievements': { CAFE_ACHIEVEMENTS },
  'unit/town/achievements': { TOWN_ACHIEVEMENTS },
  'unit/recipes/book-guidance': { BOOK_ACHIEVEMENTS },
  'balance/wagers/pars': { WAGERS_ACHIEVEMENTS },
  'unit/districts/districts': { DISTRICTS_ACHIEVEMENTS },
  'balance/weeks/weeks': { WEEKS_ACHIEVEMENTS },
  'balance/commissions/commissions': { COMMISSIONS_ACHIEVEMENTS },
  'unit/surprises/surprises': { SURPRISES_ACHIEVEMENTS },
};

// prettier-ignore
const IDS_EARNED = {
  'balance/regulars': ['first-chapter', 'all-eight', 'first-keepsake', 'all-favours', 'first-ending', 'all-keepsakes', 'all-endings'],
  'unit/landmarks/raising': ['first-landmark', 'three-lit', 'lamplighter', 'topping-out', 'all-landmarks', 'all-landmarks-finished'],
  'unit/landmarks/rules': ['round-again', 'first-comet', 'ten-encores'],
  'unit/branches/journey': ['first-branch', 'the-ending', 'every-pair'],
  'unit/branches/twists': ['full-warehouse', 'grand-tour', 'never-says-no'],
};

const idsOf = (rows) => rows.map(({ id }) => id);
const sourceOf = (test) => readFileSync(`tests/${test}.test.ts`, 'utf8');

function knowing(systems) {
  const { career } = newGame(START, 1);
  for (const system of systems) meet(career, system);
  return idsOf(viewAchievements(career));
}

describe('every achievement', () => {
  it('has a test or a scenario that earns it', () => {
    const earned = [
      ...Object.values(TABLES_EARNED).flatMap((tables) => Object.values(tables).flatMap(idsOf)),
      ...Object.values(IDS_EARNED).flat(),
      ...Object.keys(SCENARIOS).flatMap((ids) => ids.split(' ')),
    ];
    expect(new Set(earned)).toEqual(new Set(knowing(SYSTEM_IDS)));
  });

  it('is still named by the test that is said to earn it', () => {
    const claims = [
      ...Object.entries(TABLES_EARNED).map(([test, tables]) => [test, Object.keys(tables)]),
      ...Object.entries(IDS_EARNED).map(([test, ids]) => [test, ids.map((id) => `'${id}'`)]),
    ];
    const unmet = claims.flatMap(([test, names]) =>
      names.filter((name) => !sourceOf(test).includes(name)).map((name) => ({ test, name })),
    );
    expect(unmet).toEqual([]);
  });
});

it.each(Object.entries(SCENARIOS))('%s can be earned', (named, [begin, play]) => {
  const game = begin();
  const earned = () => named.split(' ').filter((id) => game.career.achievements.includes(id));
  wait(game, 1);
  expect(earned()).toEqual([]);
  play(game);
  expect(earned()).toEqual(named.split(' '));
});

it.each(SYSTEM_IDS)('lists none that needs %s until that has been met', (unmet) => {
  const listed = knowing(SYSTEM_IDS.filter((system) => system !== unmet));
  expect(idsOf(CROSSING_ACHIEVEMENTS.filter(({ id }) => !listed.includes(id)))).toEqual(
    idsOf(CROSSING_ACHIEVEMENTS.filter(({ systems }) => systems.includes(unmet))),
  );
});
