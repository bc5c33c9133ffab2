import { expect, test } from 'vitest';
import { EMBLEMS } from '../../../renderer/art/emblems';
import { viewAchievements } from '../../../shared/game/achievements';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { meet } from '../../../shared/game/introductions';
import { newGame } from '../../../shared/game/state';

test('every emblem belongs to something that an achievement counts', () => {
  const { career } = newGame(0, 1);
  for (const system of SYSTEM_IDS) meet(career, system);
  const subjects = new Set(viewAchievements(career).map(({ subject }) => subject));
  expect(Object.keys(EMBLEMS).filter((subject) => !subjects.has(subject))).toEqual([]);
});
