import { expect, test } from 'vitest';
import { EMBLEMS } from '../../../renderer/art/emblems';
import { viewAchievements } from '../../../shared/game/achievements';
import { newGame } from '../../../shared/game/state';

test('every emblem belongs to something that an achievement counts', () => {
  const subjects = new Set(viewAchievements(newGame(0, 1).career).map(({ subject }) => subject));
  expect(Object.keys(EMBLEMS).filter((subject) => !subjects.has(subject))).toEqual([]);
});
