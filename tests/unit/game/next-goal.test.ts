import { expect, it } from 'vitest';
import { DAY } from '../../../shared/basics/time';
import { nextGoal } from '../../../shared/game/achievements';
import { newGame } from '../../../shared/game/state';

function goalsOn(days) {
  const { career } = newGame(0, 1);
  return days.map((day) => {
    career.kitchen.timePlayed = day * DAY;
    return nextGoal(career, 'cafe').id;
  });
}

it('keeps to the nearest goal in the first week, and then shows three in turn', () => {
  expect(new Set(goalsOn([0, 1, 2, 6])).size).toBe(1);
  expect(new Set(goalsOn([30, 31, 32, 33, 34])).size).toBe(3);
});
