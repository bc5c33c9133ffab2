import { describe, expect, it } from 'vitest';
import { MOST_WORKERS } from '../../../shared/town/content/numbers';
import { ROLES } from '../../../shared/town/content/roles';
import { townSchema } from '../../../shared/town/state';
import { workerName } from '../../../shared/town/words/names';
import { say } from '../english';
import { testTown } from './test-town';

describe('hiring', () => {
  it('costs more each time, and always offers every role', () => {
    const game = testTown();
    const costs = [];
    for (let hired = 0; hired < 10; hired += 1) {
      const { coins, hiring } = game.view();
      expect(hiring.candidates.map(({ role }) => role)).toEqual(ROLES);
      game.send({ type: 'hire', candidate: hiring.candidates[hired % 4].id });
      costs.push(coins - game.view().coins);
      expect(costs.at(-1)).toBe(hiring.cost);
    }
    expect(costs.slice(1).every((cost, index) => cost > costs[index])).toBe(true);
  });

  it('is cheaper by the town’s discount', () => {
    const game = testTown({ level: 4 });
    const fullPrice = game.view().hiring.cost;
    game.place('house', 0, 0);
    game.place('wellness-center', 1, 0, 1);
    expect(game.view().hiring.cost).toBe(fullPrice * 0.95);
  });

  it('refuses without the coins, or a candidate who has gone', () => {
    const game = testTown({ coins: 10 });
    game.expectRefusal({ type: 'hire', candidate: 2 }, 'tooFewCoins', { coins: 10 });
    game.expectRefusal({ type: 'hire', candidate: 1 }, 'noSuchCandidate');
  });

  it('stops when the town is full, with no two names alike', () => {
    const game = testTown({ level: 100 });
    while (game.town.workers.length < MOST_WORKERS) game.hire();
    game.expectRefusal({ type: 'hire', candidate: game.town.candidates[0].id }, 'townFull', { most: 250 });
    expect(new Set(game.view().workers.map(({ id }) => say(workerName(id)))).size).toBe(MOST_WORKERS);
    expect(townSchema.parse(game.town)).toEqual(game.town);
  });
});

describe('slots', () => {
  function withAddedSlot() {
    const game = testTown({ level: 15 });
    const research = game.place('research-building', 0, 0, 1);
    const [first, second] = [game.hire(), game.hire({ courier: 4 })];
    return { game, research, first, second, van: game.place('van', 1, 1, first, second) };
  }

  it('swaps two workers when one is sent to the other’s slot', () => {
    const { game, research, van, first } = withAddedSlot();
    game.send({ type: 'assign', worker: 1, building: van, slot: 0 });
    expect(game.worker(1).post).toEqual({ building: van, slot: 0 });
    expect(game.worker(first).post).toEqual({ building: research, slot: 0 });
  });

  it('moves a worker up from an added slot when the building’s own empty', () => {
    const { game, van, first, second } = withAddedSlot();
    game.send({ type: 'bench', worker: first });
    expect(game.worker(second).post).toEqual({ building: van, slot: 0 });
  });

  it('benches a worker whose added slot goes away', () => {
    const { game, second } = withAddedSlot();
    game.send({ type: 'bench', worker: 1 });
    expect(game.worker(second).post).toBeNull();
  });

  it('refuses a slot that cannot be filled', () => {
    const { game, van, second } = withAddedSlot();
    const assign = (worker, building, slot) => ({ type: 'assign', worker, building, slot });
    game.expectRefusal(assign(second, game.place('garage', 0, 1), 1), 'ownSlotsFirst');
    game.expectRefusal(assign(second, game.place('water-tower', 5, 5), 0), 'automatedBuilding');
    game.expectRefusal(assign(second, van, 2), 'noSuchSlot');
    game.expectRefusal(assign(99, van, 0), 'noSuchWorker');
    game.send({ type: 'bench', worker: second });
    game.expectRefusal(assign(1, van, 1), 'slotWouldVanish', { worker: workerName(1) });
  });

  it('ranks the workers for each slot of a building', () => {
    const { game, van, second } = withAddedSlot();
    const { slots } = game.ask({ type: 'building', id: van });
    expect(slots[1]).toMatchObject({
      kind: 'role',
      roles: ['courier'],
      added: true,
      open: true,
      worker: second,
    });
    expect(slots[1].fits[0]).toEqual({ worker: second, skill: 4 });
    expect(game.ask({ type: 'building', id: 99 })).toBeNull();
  });

  it('offers the best worker on the bench, if there is one', () => {
    const { game, van } = withAddedSlot();
    const offered = () => game.ask({ type: 'building', id: van }).slots[0].bestOnBench;
    expect(offered()).toBeNull();
    const [, best] = [game.hire({ baker: 9 }), game.hire({ courier: 2 })];
    expect(offered()).toBe(best);
  });
});

describe('training', () => {
  it.each([
    ['garage', { decorator: 2 }, { decorator: 3 }],
    ['van', { decorator: 2 }, { decorator: 2, courier: 2 }],
    ['office', { barista: 2, courier: 5 }, { barista: 3, courier: 5 }],
    ['skyscraper', { baker: 2 }, { baker: 3, barista: 2 }],
  ])('in a %s raises only the skills that the slot uses', (building, before, after) => {
    const game = testTown({ level: 10 });
    const id = game.hire(before);
    game.place(building, 0, 0, id);
    game.play(15);
    expect(game.worker(id).skills).toEqual({ baker: 1, decorator: 1, barista: 1, courier: 1, ...after });
    expect(game.worker(1).skills).toEqual({ baker: 1, decorator: 1, barista: 1, courier: 1 });
  });

  it('takes the rounds that the view says, and fewer beside a Trade School', () => {
    const game = testTown({ level: 10 });
    const id = game.hire({ courier: 2 });
    game.place('van', 0, 0, id);
    expect(game.worker(id).training).toEqual([{ role: 'courier', skill: 3, rounds: 15 }]);
    game.place('trade-school', 1, 0, 1);
    expect(game.worker(id).training).toEqual([{ role: 'courier', skill: 3, rounds: 10 }]);
    game.play(9);
    expect(game.worker(id).skills.courier).toBe(2);
    game.play(1);
    expect(game.worker(id).skills.courier).toBe(3);
  });

  it('stops at 10', () => {
    const game = testTown();
    game.place('garage', 0, 0, 1);
    game.play(17_520);
    expect(game.worker(1)).toMatchObject({ skills: { baker: 10 }, training: [] });
  });
});
