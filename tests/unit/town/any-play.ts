import fc from 'fast-check';
import { expect } from 'vitest';
import { Refusal } from '../../../shared/basics/refusal';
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
  'seatBench',
  'rounds',
  'replace',
  'undo',
];
/** The steps that can be undone. */
export const CHANGES = [
  'place',
  'place',
  'research',
  'replace',
  'move',
  'sell',
  'assign',
  'assign',
  'bench',
  'assignBest',
  'seatBench',
];
export const anyStep = (kinds = KINDS) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    first: fc.nat(99),
    second: fc.nat(99),
    x: fc.nat(5),
    y: fc.nat(5),
  });
export const anyPlay = fc.record({
  level: fc.constantFrom(4, 4, 10, 50, 100),
  steps: fc.array(anyStep(), { minLength: 30, maxLength: 70 }),
});

export function actionFor(game, { kind, first, second, x, y }) {
  const { shop, buildings, workers, hiring } = game.view();
  const pick = (items, number) => items[number % items.length];
  const { id = 1, slots = 1 } = pick(buildings, first) ?? {};
  const worker = pick(workers, second).id;
  return {
    place: { type: 'place', building: pick(shop, first).type, x, y },
    research: { type: 'place', building: 'research-building', x, y },
    replace: { type: 'replace', id, building: pick(shop, second).type },
    move: { type: 'move', id, x, y },
    sell: { type: 'sell', id },
    hire: { type: 'hire', candidate: pick(hiring.candidates, first).id },
    assign: { type: 'assign', worker, building: id, slot: x % (slots || 1) },
    bench: { type: 'bench', worker },
    dismiss: { type: 'dismiss', worker },
    assignBest: { type: 'assignBest' },
    seatBench: { type: 'seatBench' },
    undo: { type: 'undo' },
  }[kind];
}

/** Whether the action was accepted. A refusal must change nothing. */
export function attempt(game, action) {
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

export function played({ level, steps }, afterEachStep = (_game) => {}) {
  const game = testTown({ level });
  for (let hired = 0; hired < 6; hired += 1) game.hire();
  for (const step of steps) {
    if (step.kind === 'rounds') game.play(step.first);
    else attempt(game, actionFor(game, step));
    afterEachStep(game);
  }
  return game;
}

export const copyOf = ({ town, context }) =>
  testTown({ town: structuredClone(town), coins: context.purse.coins });

/** All of a town that an undo is to put back: everything but the records of what the player has done. */
export const lastingPartOf = ({ edition: _edition, history: _history, tally, ...town }) => ({
  ...town,
  replaced: tally.replaced,
});
