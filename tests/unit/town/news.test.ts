import { expect, it } from 'vitest';
import { prestigeForLevel } from '../../../shared/town/levels';
import { testTown } from './test-town';

const NO_NEWS = { hasMoreLand: false, unlocked: [], roles: [] };

it('tells once of a worker whose practice changes their role, and keeps it until it is read', () => {
  const game = testTown({ level: 50 });
  const worker = game.hire({ baker: 2 });
  game.place('van', 0, 0, worker);
  game.play(5);
  expect(game.view().news).toEqual(NO_NEWS);
  game.play(1);
  game.play(30);
  const changes = [{ worker, was: 'baker', is: 'courier' }];
  expect(game.events.filter(({ type }) => type === 'rolesChanged')).toEqual([
    { type: 'rolesChanged', changes },
  ]);
  expect(game.view().news.roles).toEqual(changes);
  game.send({ type: 'readNews' });
  expect(game.view().news).toEqual(NO_NEWS);
});

it('keeps the land and the buildings that levels have brought until they are read', () => {
  const game = testTown({ level: 4 });
  game.town.prestige = prestigeForLevel(5) - 1;
  game.place('garage', 0, 0, 1);
  game.play(1);
  const { news, shop } = game.view();
  const { unlocked } = game.events.findLast(({ type }) => type === 'townLevelReached');
  expect(news).toEqual({ hasMoreLand: true, unlocked, roles: [] });
  expect(shop.map(({ type }) => type)).toEqual(expect.arrayContaining([unlocked[0]]));
  game.send({ type: 'readNews' });
  expect(game.view().news).toEqual(NO_NEWS);
});

it('hints at hidden cards with how near each is, the nearest first', () => {
  const game = testTown({ level: 10 });
  game.hire({ baker: 3 });
  const hints = game.view().shopHints;
  expect(hints).toContainEqual([{ role: 'baker', count: 3, have: 2, met: false }]);
  const lacking = hints.map((needs) => needs.reduce((sum, { count, have }) => sum + count - have, 0));
  expect(lacking).toEqual(lacking.toSorted((first, second) => first - second));
});
