import { describe, expect, it } from 'vitest';
import { TOWN_ACHIEVEMENTS } from '../../../shared/town/achievements';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { allLots } from '../../../shared/town/lots';
import { testTown } from './test-town';

const earnedBy = (town) =>
  TOWN_ACHIEVEMENTS.filter(({ goal, progress }) => progress(town) >= goal).map(({ id }) => id);

describe('the Town’s achievements', () => {
  it('number at least 20, and none is earned at the start', () => {
    expect(new Set(TOWN_ACHIEVEMENTS.map(({ id }) => id)).size).toBeGreaterThanOrEqual(20);
    expect(earnedBy(testTown().town)).toEqual([]);
  });

  it('can all be earned through the player’s actions', () => {
    const game = testTown({ level: 100 });
    for (let hired = 0; hired < 100; hired += 1)
      game.send({ type: 'hire', candidate: game.town.candidates[hired % 4].id });
    game.send({ type: 'addPostcard', text: testTown({ seed: 2 }).ask({ type: 'postcard' }) });

    // The least-owned card each time: three of everything, which also meets every prerequisite.
    for (const { x, y } of allLots(13).slice(0, 150)) {
      const [card] = game.view().shop.toSorted((first, second) => first.owned - second.owned);
      game.place(card.type, x, y);
    }
    game.send({ type: 'assignBest' });
    game.play(3000);
    const earned = earnedBy(game.town);

    // Then a town that is run for gifts, cheap hiring and one far-reaching Garage.
    for (const { id, type } of game.town.buildings) if (type === 'house') game.send({ type: 'sell', id });
    for (const { id } of game.town.workers) game.send({ type: 'bench', worker: id });
    const wanted = game.town.buildings.filter(({ type }) =>
      BUILDINGS[type].effects.some(({ keyword }) => ['gifts', 'workerCost', 'reach'].includes(keyword)),
    );
    wanted
      .filter(({ type }) => BUILDINGS[type].slots.length > 0)
      .forEach(({ id }, index) => game.send({ type: 'assign', worker: index + 1, building: id, slot: 0 }));
    earned.push(...earnedBy(game.town));

    // And a small one that is filled, rebuilt lot by lot, and staffed by bakers who learn to drive.
    const village = testTown({ level: 2 });
    for (const { x, y } of allLots(6)) {
      const id = village.place('garage', x, y, village.hire({ baker: 2 }));
      village.send({ type: 'replace', id, building: 'van' });
    }
    village.play(6);
    earned.push(...earnedBy(village.town));
    village.send({ type: 'undo' });
    earned.push(...earnedBy(village.town));

    expect(TOWN_ACHIEVEMENTS.map(({ id }) => id).filter((id) => !earned.includes(id))).toEqual([]);
  });
});
