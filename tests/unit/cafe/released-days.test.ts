import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newRandom } from '../../../shared/basics/random';
import { rulesOf } from '../../../shared/cafe/day-rules';
import { workShift } from '../../balance/cafe/players';
import { testShift } from './test-cafe';

/** Played on release 77a30dd, by its own simulated players. */
const RELEASED = JSON.parse(readFileSync('tests/fixtures/release-77a30dd/cafe-shifts.json', 'utf8'));

test.each(RELEASED)(
  'day $setting.day of Play scores and pays as it did before there were chains, but for their tips',
  ({ setting, skill, starScores, dishes, receipt, coins }) => {
    const { cafe, send, view } = testShift(setting);
    expect(rulesOf(setting)).toMatchObject({ starScores, menu: { length: dishes } });
    workShift(cafe, send, skill, newRandom(setting.day));
    expect(view().menu.receipt).toMatchObject({ ...receipt, coins });
  },
);
