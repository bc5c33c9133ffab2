import { describe, expect, it } from 'vitest';
import { MOST_WORKERS } from '../../../shared/town/content/numbers';
import { testTown } from './test-town';

describe('a replacement', () => {
  function staffedHouse() {
    const game = testTown({ level: 100 });
    const [baker, courier] = [game.hire({ baker: 5 }), game.hire({ courier: 4 })];
    const id = game.place('house', 2, 2, baker, courier);
    return { game, baker, courier, replaceWith: (building) => ({ type: 'replace', id, building }), id };
  }

  it('needs only the difference in coins', () => {
    const { game, replaceWith, id } = staffedHouse();
    game.context.purse.coins = 4499;
    game.expectRefusal(replaceWith('big-office'), 'tooFewCoins');
    game.context.purse.coins = 4500;
    game.send(replaceWith('big-office'));
    expect(game.view()).toMatchObject({
      coins: 0,
      buildings: [{ id, type: 'big-office', x: 2, y: 2, filled: 2 }],
    });
  });

  it('keeps on those who suit its slots best, and benches the rest', () => {
    const { game, replaceWith, baker, courier, id } = staffedHouse();
    const plan = replaceWith('van');
    expect(game.ask({ type: 'preview', plan })).toMatchObject({
      coins: 250,
      bill: { price: 250, refund: 500 },
      whoIsBenched: [baker],
    });
    game.send(plan);
    expect([game.worker(baker).post, game.worker(courier).post]).toEqual([null, { building: id, slot: 0 }]);
  });

  it('is refused for the same building, one that is gone, and one not yet unlocked', () => {
    const game = testTown();
    const id = game.place('garage', 0, 0);
    game.expectRefusal({ type: 'replace', id, building: 'garage' }, 'sameBuilding');
    game.expectRefusal({ type: 'replace', id: 9, building: 'garage' }, 'noSuchBuilding');
    game.expectRefusal({ type: 'replace', id, building: 'van' }, 'prerequisitesUnmet');
  });
});

describe('a dismissal', () => {
  it('empties the slot, pays nothing, and makes room in a full town', () => {
    const game = testTown();
    const id = game.place('garage', 0, 0, 1);
    while (game.town.workers.length < MOST_WORKERS) game.hire();
    const { coins } = game.view();
    game.send({ type: 'dismiss', worker: 1 });
    expect(game.view()).toMatchObject({
      coins,
      hiring: { status: 'ready' },
      buildings: [{ id, status: 'unmanned' }],
    });
    game.expectRefusal({ type: 'dismiss', worker: 1 }, 'noSuchWorker');
  });

  it('is refused for the last worker', () =>
    testTown().expectRefusal({ type: 'dismiss', worker: 1 }, 'lastWorker'));
});
