import { expect, test } from 'vitest';
import { describeGoals, titleOf } from '../../../renderer/cafe/menu/day-words';
import { describeBest, describeOnward, describeOutcome } from '../../../renderer/cafe/shift/receipt-words';
import { LAST_DAY, starScoresOn } from '../../../shared/cafe/days';
import { testShift } from './test-cafe';

/** The menu and receipt after a shift on `day` that scored `score`. */
function after(day, score, best = 0) {
  const { cafe, shift, finish, view } = testShift({ day });
  if (best > 0) cafe.bestScores[day - 1] = best;
  shift.tally.score = score;
  finish();
  const { receipt, days } = view().menu;
  return { receipt, tile: days[day - 1] };
}
const words = (phrase) => JSON.stringify(phrase);

test('the last day promises no next one, and a starred shift on it is not called a try', () => {
  const starred = after(LAST_DAY, starScoresOn(LAST_DAY)[2]);
  const failed = after(LAST_DAY, 10);
  expect(words(titleOf(starred.tile))).toContain('last day');
  expect(words(describeOutcome(starred.receipt, false))).toContain('last day');
  expect(words(describeOnward(starred.receipt))).not.toContain('Try again');
  expect(words(describeOnward(failed.receipt))).toContain('Try again');
  expect(words([describeGoals(failed.tile), describeOutcome(failed.receipt, false)])).not.toMatch(
    /next day|last day/,
  );
});

test('a score short of a star is never cheered as a best', () => {
  expect(describeBest(after(1, 100).receipt)).toBeNull();
  expect(words(describeBest(after(1, 200, 100).receipt))).not.toContain('best');
  expect(words(describeBest(after(1, 700, 100).receipt))).toContain('A new best');
});
