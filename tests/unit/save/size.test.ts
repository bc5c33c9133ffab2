import { expect, it } from 'vitest';
import { LAST_DAY } from '../../../shared/cafe/days';
import { viewAchievements } from '../../../shared/game/achievements';
import { askTown } from '../../../shared/game/queries';
import { toExport } from '../../../shared/save/format';
import { readImport } from '../../../shared/save/read';
import { MOST_FRIENDS } from '../../../shared/town/content/numbers';
import { lateKitchen } from '../../balance/late-kitchen';
import { fullTown } from '../../balance/town/full-town';
import { fullCafe } from '../cafe/test-cafe';
import { act, busyGame } from '../game/games';

it('keeps the export of a game with everything in it under a fifth of what can be read', () => {
  const game = busyGame();
  Object.assign(game.career, {
    kitchen: lateKitchen(),
    cafe: { ...fullCafe(), bestScores: Array(LAST_DAY).fill(7000) },
    town: fullTown(),
    achievements: viewAchievements(game.career).map(({ id }) => id),
  });
  const friend = busyGame();
  for (let count = 0; count < MOST_FRIENDS; count++) {
    friend.career.town = { ...game.career.town, id: String(count).padStart(16, '0') };
    act(game, 'town', { type: 'addPostcard', text: askTown(friend, { type: 'postcard' }) });
  }
  const exported = toExport(game);
  expect(exported.length).toBeLessThan(1024 * 1024);
  expect(readImport(exported).career.town.friends).toHaveLength(MOST_FRIENDS);
});
