import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applySeating } from '../../../shared/town/actions';
import { findBestSeating } from '../../../shared/town/assignment/best';
import { BUILDING_TYPES } from '../../../shared/town/content/catalogue';
import { ROLES } from '../../../shared/town/content/roles';
import { allLots } from '../../../shared/town/lots';
import { scoreTown } from '../../../shared/town/scoring/score';
import { settleWorkers } from '../../../shared/town/scoring/settle';
import { postsOf } from '../../../shared/town/workers';
import { anyPlay, played } from './any-play';
import { testTown } from './test-town';

/** Tries every worker in every slot that could exist. */
function mostPossible(places, [worker, ...rest]) {
  if (!worker) return scoreTown(settleWorkers(places)).prestigePerRound;
  const seatings = places.flatMap((place, index) =>
    [0, 1, 2, 3]
      .filter((slot) => !place.workers[slot])
      .map((slot) => places.with(index, { ...place, workers: place.workers.with(slot, worker) })),
  );
  return Math.max(...seatings.map((seating) => mostPossible(seating, rest)));
}

describe('best assignment', () => {
  it('puts each worker where their skill counts most', () => {
    const game = testTown({ level: 3 });
    const [courier, decorator] = [game.hire({ courier: 9 }), game.hire({ decorator: 9 })];
    const house = game.place('house', 0, 0, courier);
    const van = game.place('van', 5, 5, decorator);
    game.send({ type: 'assignBest' });
    expect([1, decorator, courier].map((id) => game.worker(id).post)).toEqual([
      { building: house, slot: 0 },
      { building: house, slot: 1 },
      { building: van, slot: 0 },
    ]);
  });

  it('mans a weak building for its effect, in a town too big to try every choice', () => {
    const game = testTown({ level: 4 });
    const van = game.place('van', 2, 2);
    for (const { x, y } of allLots(6)) if (x % 2 === 1 && y % 2 === 1) game.place('garage', x, y);
    for (let hired = 0; hired < 3; hired += 1) game.hire();
    game.send({ type: 'assignBest' });
    // Four Garages apart make 80. Three that the Van brings within range of each other make 120, and the Van 40.
    expect(game.building(van).status).toBe('manned');
    expect(game.view().prestigePerRound).toBe(160);
  });

  it('matches an exhaustive search in small towns, but for rounding', () => {
    const skills = fc.record(
      Object.fromEntries(ROLES.map((role) => [role, fc.integer({ min: 1, max: 10 })])),
    );
    const types = fc.array(fc.constantFrom(...BUILDING_TYPES.slice(0, 12)), { minLength: 3, maxLength: 3 });
    const lots = fc.shuffledSubarray(allLots(4), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(types, lots, fc.array(skills, { maxLength: 3 }), (chosen, chosenLots, staff) => {
        const game = testTown({ level: 6 });
        chosenLots.forEach(({ x, y }, index) => game.place(chosen[index], x, y));
        for (const worker of staff) game.hire(worker);
        game.send({ type: 'assignBest' });
        const { buildings, workers, prestigePerRound } = game.view();
        const places = buildings.map((building) => ({ ...building, workers: [null, null, null, null] }));
        const shortfall =
          mostPossible(
            places,
            workers.map((worker) => worker.skills),
          ) - prestigePerRound;
        expect(shortfall).toBeLessThanOrEqual(1);
      }),
      { numRuns: 40 },
    );
  });
});

describe('filling empty slots', () => {
  it('seats the bench where it makes most, and leaves a worker who could do better', () => {
    const game = testTown({ level: 3 });
    const [courier, decorator] = [game.hire({ courier: 9 }), game.hire({ decorator: 9 })];
    const house = game.place('house', 0, 0, courier);
    const van = game.place('van', 5, 5);
    game.send({ type: 'seatBench' });
    expect([courier, decorator, 1].map((id) => game.worker(id).post)).toEqual([
      { building: house, slot: 0 },
      { building: house, slot: 1 },
      { building: van, slot: 0 },
    ]);
    expect(game.view().undo).toMatchObject({ type: 'assign', worker: null });
  });

  it('never moves anyone who is at work', () => {
    fc.assert(
      fc.property(anyPlay, (play) => {
        const game = played(play);
        for (let hired = 0; hired < 3; hired += 1) game.hire();
        const before = postsOf(game.town.buildings);
        game.send({ type: 'seatBench' });
        const after = postsOf(game.town.buildings);
        expect([...before.keys()].map((id) => after.get(id))).toEqual([...before.values()]);
      }),
      { numRuns: 30 },
    );
  });
});

describe('a seating found on a copy', () => {
  function searched() {
    const game = testTown({ level: 2 });
    game.hire();
    const garage = game.place('garage', 0, 0);
    return { game, garage, seating: structuredClone(findBestSeating(structuredClone(game.town))) };
  }

  it('is applied, even after a round that trained someone', () => {
    const { game, garage } = searched();
    game.place('van', 5, 5, 1);
    const withVan = findBestSeating(structuredClone(game.town));
    game.play(5);
    expect(game.worker(1).skills.courier).toBe(2);
    const before = game.view().prestigePerRound;
    expect(applySeating(game.town, withVan, game.context)).toBe(true);
    expect(game.building(garage).status).toBe('manned');
    expect(game.events.at(-1)).toMatchObject({
      type: 'bestAssigned',
      gain: game.view().prestigePerRound - before,
    });
  });

  it.each([
    ['a building has moved', (game, id) => game.send({ type: 'move', id, x: 1, y: 1 })],
    ['a building is sold', (game, id) => game.send({ type: 'sell', id })],
    ['a worker is hired', (game) => game.hire()],
  ])('is dropped once %s', (_, change) => {
    const { game, garage, seating } = searched();
    change(game, garage);
    const before = structuredClone([game.town, game.events]);
    expect(applySeating(game.town, seating, game.context)).toBe(false);
    expect([game.town, game.events]).toEqual(before);
  });

  it('moves nobody when the player has done as well meanwhile', () => {
    const { game, garage, seating } = searched();
    const passedOver = game.town.workers.find(({ id }) => !seating.buildings[0].workers.includes(id)).id;
    game.send({ type: 'assign', worker: passedOver, building: garage, slot: 0 });
    expect(applySeating(game.town, seating, game.context)).toBe(true);
    expect(game.worker(passedOver).post).toEqual({ building: garage, slot: 0 });
    expect(game.events.at(-1)).toMatchObject({ type: 'bestAssigned', gain: 0 });
  });
});
