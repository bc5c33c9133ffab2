import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../shared/basics/refusal';
import { writePostcard } from '../../../shared/town/postcards';
import { settleWorkers } from '../../../shared/town/scoring/settle';
import { townSchema } from '../../../shared/town/state';
import { testTown } from './test-town';

// A step is written as numbers, which pick from whatever the town has by then.
const KINDS = [
  'place',
  'place',
  'research',
  'assign',
  'assign',
  'assign',
  'assign',
  'hire',
  'move',
  'sell',
  'bench',
  'assignBest',
  'rounds',
];
const anyStep = (kinds = KINDS) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    first: fc.nat(99),
    second: fc.nat(99),
    x: fc.nat(5),
    y: fc.nat(5),
  });
const anyPlay = fc.record({
  level: fc.constantFrom(4, 4, 10, 50, 100),
  steps: fc.array(anyStep(), { minLength: 30, maxLength: 70 }),
});

function actionFor(game, { kind, first, second, x, y }) {
  const { shop, buildings, workers, hiring } = game.view();
  const pick = (items, number) => items[number % items.length];
  const { id = 1, slots = 1 } = pick(buildings, first) ?? {};
  const worker = pick(workers, second).id;
  return {
    place: { type: 'place', building: pick(shop, first).type, x, y },
    research: { type: 'place', building: 'research-building', x, y },
    move: { type: 'move', id, x, y },
    sell: { type: 'sell', id },
    hire: { type: 'hire', candidate: pick(hiring.candidates, first).id },
    assign: { type: 'assign', worker, building: id, slot: x % (slots || 1) },
    bench: { type: 'bench', worker },
    assignBest: { type: 'assignBest' },
  }[kind];
}

/** Whether the action was accepted. A refusal must change nothing. */
function attempt(game, action) {
  const before = JSON.stringify([game.town, game.context.purse]);
  try {
    game.send(action);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(JSON.stringify([game.town, game.context.purse])).toBe(before);
    return false;
  }
}

function played({ level, steps }, afterEachStep = (_game) => {}) {
  const game = testTown({ level });
  for (let hired = 0; hired < 6; hired += 1) game.hire();
  for (const step of steps) {
    if (step.kind === 'rounds') game.play(step.first);
    else attempt(game, actionFor(game, step));
    afterEachStep(game);
  }
  return game;
}

const copyOf = ({ town, context }) => testTown({ town: structuredClone(town), coins: context.purse.coins });

function expectForecast(forecast, before, after) {
  for (const total of ['prestigePerRound', 'giftBonusPercent', 'workerDiscountPercent']) {
    expect(forecast[total]).toEqual({ before: before[total], after: after[total] });
  }
  const foretold = [
    forecast.subject?.building,
    ...forecast.changes.map((change) => change.after),
    ...before.buildings,
  ];
  expect(after.buildings).toEqual(
    after.buildings.map(({ id }) => foretold.find((building) => building?.id === id)),
  );
}

describe('whatever the player does', () => {
  it('no worker is ever lost or in two slots', () => {
    fc.assert(
      fc.property(anyPlay, (play) => {
        played(play, ({ town, events, view }) => {
          const hired = [1, ...events.filter(({ type }) => type === 'workerHired').map(({ id }) => id)];
          const { workers, buildings } = view();
          const onBench = workers.filter(({ post }) => !post).map(({ id }) => id);
          const inSlots = town.buildings.flatMap((building, index) =>
            building.workers.slice(0, buildings[index].slots),
          );
          const byId = (first, second) => first - second;
          expect([...onBench, ...inSlots.filter(Boolean)].toSorted(byId)).toEqual(hired.toSorted(byId));
        });
      }),
      { numRuns: 40 },
    );
  });

  it('the town can be saved, and its view is never stale', () => {
    fc.assert(
      fc.property(anyPlay, (play) => {
        const game = played(play, ({ town, context, view }) => {
          const reopened = testTown({
            town: townSchema.parse(JSON.parse(JSON.stringify(town))),
            coins: context.purse.coins,
          });
          expect(settleWorkers(town.buildings)).toEqual(town.buildings);
          expect(JSON.stringify(reopened.view())).toBe(JSON.stringify(view()));
        });
        expect(attempt(testTown({ seed: 2 }), { type: 'addPostcard', text: writePostcard(game.town) })).toBe(
          true,
        );
      }),
      { numRuns: 40 },
    );
  });

  it('the preview equals the result', () => {
    fc.assert(
      fc.property(anyPlay, anyStep(['place', 'research', 'move', 'sell']), (play, step) => {
        const game = played(play);
        const plan = actionFor(game, step);
        const before = structuredClone(game.view());
        const preview = game.ask({ type: 'preview', plan });
        expect(copyOf(game).view()).toEqual(before);

        expect(attempt(game, plan)).toBe(preview.possible);
        if (!preview.possible) return;
        expect(game.view().coins - before.coins).toBe(preview.coins);
        expectForecast(preview.result, before, game.view());

        const { worker, subject } = preview.onceManned ?? {};
        if (!worker) return;
        game.send({ type: 'assign', worker, building: subject.building.id, slot: 0 });
        expectForecast(preview.onceManned, before, game.view());
      }),
      { numRuns: 100 },
    );
  });

  it('many rounds at once equal the same rounds one by one', () => {
    fc.assert(
      fc.property(anyPlay, fc.nat(300), (play, rounds) => {
        const atOnce = played(play);
        const oneByOne = copyOf(atOnce);
        atOnce.play(rounds);
        for (let round = 0; round < rounds; round += 1) {
          const { prestige, prestigePerRound } = oneByOne.view();
          oneByOne.play(1);
          expect(oneByOne.town.prestige).toBe(prestige + prestigePerRound);
        }
        expect([atOnce.town, atOnce.context.purse]).toEqual([oneByOne.town, oneByOne.context.purse]);
      }),
      { numRuns: 30 },
    );
  });

  it('best assignment never lowers prestige, and says what it gained', () => {
    fc.assert(
      fc.property(anyPlay, (play) => {
        const game = played(play);
        const before = game.view().prestigePerRound;
        game.send({ type: 'assignBest' });
        const { gain } = game.events.at(-1);
        expect(gain).toBeGreaterThanOrEqual(0);
        expect(game.view().prestigePerRound).toBe(before + gain);
      }),
      { numRuns: 40 },
    );
  });
});
