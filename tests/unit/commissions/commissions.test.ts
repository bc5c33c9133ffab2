import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../../shared/basics/time';
import { VILLAGES } from '../../../shared/commissions/content/letters';
import { PUZZLES } from '../../../shared/commissions/content/puzzles';
import { COMMISSION_IDS } from '../../../shared/commissions/content/vales';
import { lotsOf } from '../../../shared/commissions/placing';
import { benefitsOf } from '../../../shared/game/benefits';
import { listReady } from '../../../shared/game/ready';
import { newGame } from '../../../shared/game/state';
import { viewScreen } from '../../../shared/game/system-screens';
import { actionsFor, SOLUTIONS } from '../../balance/commissions/solutions';
import { act, attempt, reloaded, wait } from '../game/games';
import { gameAtLevel } from './test-villages';

function visit(village, game = gameAtLevel(100)) {
  const events = [];
  const send = (action) =>
    act(game, 'commissions', { village, ...action }, ({ event }) => events.push(event));
  return {
    game,
    career: game.career,
    send,
    told: (type) => events.filter((event) => event.type === type),
    place: (...lots) => lots.forEach(([x, y], piece) => send({ type: 'place', piece, x, y })),
    solve: () => actionsFor(village, SOLUTIONS[village]).forEach(send),
    view: (look = {}) => viewScreen(game.career, { screen: 'commissions', village, ...look }).view,
  };
}

// Little Dunking's four Garages make 80, and 20 more for each pair that touches.
// prettier-ignore
const [APART, DIAMOND] = [[[1, 0], [0, 1], [3, 1], [3, 3]], [[1, 0], [0, 1], [2, 1], [1, 2]]];

describe('the puzzles', () => {
  test.each(COMMISSION_IDS)('%s has a square map with room for its hand, and its emblem', (village) => {
    const puzzle = PUZZLES[village];
    expect(puzzle.tiles).toHaveLength(puzzle.size ** 2);
    expect(lotsOf(puzzle).length).toBeGreaterThan(puzzle.pieces.filter(({ fixedAt }) => !fixedAt).length);
    expect(puzzle.pieces.map(({ type }) => type)).toContain(VILLAGES[village].emblem);
  });
});

describe('placing', () => {
  test('is refused before the village writes, on a pond, and for the village’s own building', () => {
    const first = { type: 'place', piece: 0, x: 1, y: 0 };
    expect(() => visit('little-dunking', newGame(0, 1)).send(first)).toRefuse('notMet');
    expect(() => visit('crowning', gameAtLevel(99)).send(first)).toRefuse('notWritten', { level: 100 });
    expect(() => visit('little-dunking').send({ ...first, x: 0 })).toRefuse('notALot');
    expect(() => visit('little-dunking').send({ ...first, piece: 4 })).toRefuse('notInHand');
    expect(() => visit('far-sopping').send({ type: 'takeBack', piece: 0 })).toRefuse('notInHand');
    expect(() => visit('far-sopping').send({ type: 'place', piece: 1, x: 0, y: 2 })).toRefuse('notALot');
    expect(() => visit('far-sopping').send({ type: 'restoreBest' })).toRefuse('noBest');
  });

  test('two buildings change places', () => {
    const { place, send, view } = visit('little-dunking');
    place([1, 0], [0, 1]);
    send({ type: 'place', piece: 0, x: 0, y: 1 });
    expect(view().board.now.buildings).toMatchObject([
      { x: 0, y: 1 },
      { x: 1, y: 0 },
    ]);
  });

  test('a worker is kept back for each building still in the hand', () => {
    const { send, view } = visit('dozing-green');
    send({ type: 'place', piece: 0, ...lotsOf(PUZZLES['dozing-green'])[0] });
    expect(view().board).toMatchObject({ now: { buildings: [{ slots: 3, filled: 1 }] }, bench: [1, 2, 3] });
  });
});

describe('medals', () => {
  test('wait for the whole hand, are never taken back, and are paid once', () => {
    const { place, send, career, told, view } = visit('little-dunking');
    place(...DIAMOND.slice(0, 3));
    expect(view().board.now.score).toBe(100);
    expect(career.commissions.medals).toEqual({});

    const { coins } = career;
    const { silver, gold } = view().gifts;
    place(...DIAMOND);
    send({ type: 'startAgain' });
    place(...APART);
    place(...DIAMOND);
    expect(told('medalWon')).toMatchObject([{ medal: 'gold', coins: silver + gold }]);
    expect(career.coins).toBe(coins + silver + gold);
    expect(benefitsOf(career).cafe.managerPercent).toBe(1);
  });

  test('the best plan can be had back', () => {
    const { place, send, view } = visit('little-dunking');
    place(...DIAMOND);
    place(...APART);
    expect(view().board.now.score).toBe(100);
    send({ type: 'restoreBest' });
    expect(view().board.now.score).toBe(160);
  });

  test('a vale’s fourth gives its plans, and Far Sopping’s first gives Blueberry', () => {
    const dunking = visit('little-dunking');
    dunking.solve();
    expect(dunking.told('planWon')).toEqual([]);
    expect(dunking.career.recipes.ingredients).not.toContain('blueberry');
    const sopping = visit('far-sopping', dunking.game);
    sopping.solve();
    expect(sopping.told('planWon')).toEqual([{ type: 'planWon', plan: 'clock-tower' }]);
    expect(dunking.career.recipes.ingredients).toContain('blueberry');
  });
});

test('a plan left half done waits for good, and is on the ready list until it has a medal', () => {
  const { game, place, view } = visit('little-dunking', gameAtLevel(30));
  const waiting = (career) => listReady(career).find(({ id }) => id === 'commissions').text.values.count;
  place([1, 0], [0, 1]);
  wait(game, 400 * DAY);
  const later = visit('little-dunking', reloaded(game));
  expect(later.view().board).toEqual(view().board);
  expect(waiting(later.career)).toBe(6);
  later.place(...APART);
  expect(waiting(later.career)).toBe(5);
});

test('a saved layout that no longer fits its map is begun again, and keeps its medals', () => {
  const game = gameAtLevel(15);
  const onAPond = [{ piece: 0, x: 0, y: 0, workers: [0] }];
  const village = 'little-dunking';
  Object.assign(game.career.commissions, {
    medals: { [village]: 2 },
    layouts: { [village]: onAPond },
    bests: { [village]: onAPond },
  });
  const { board, villages } = visit(village, reloaded(game)).view();
  expect(board.inHand).toEqual([0, 1, 2, 3]);
  expect(villages[village]).toMatchObject({ medals: 2, best: null });
});

const [piece, worker, slot, side] = [fc.nat(10), fc.nat(12), fc.nat(3), fc.nat(6)];
const action = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const actions = fc.array(
  fc.oneof(
    { weight: 20, arbitrary: action('place', { piece, x: side, y: side }) },
    { weight: 6, arbitrary: action('seat', { piece, worker, slot }) },
    action('takeBack', { piece }),
    action('bench', { worker }),
    action('restoreBest'),
  ),
  { maxLength: 30, size: 'max' },
);

test('whatever is done, the save opens, the Town is untouched, and every preview comes true', () => {
  fc.assert(
    fc.property(fc.constantFrom(...COMMISSION_IDS), fc.boolean(), actions, (village, isSolved, steps) => {
      const { game, career, view, solve } = visit(village);
      const town = structuredClone(career.town);
      if (isSolved) solve();
      for (const step of steps) {
        const { piece, slot, x, y } = step;
        const look = step.type === 'place' ? { piece, held: true, over: { x, y } } : { piece, slot };
        const { now, preview, candidates } = view(look).board;
        const offer = candidates.find(({ worker }) => worker === step.worker);
        const isDone = attempt(game, { place: 'commissions', action: { village, ...step } });
        const after = view().board.now;
        if (!isDone) expect(after).toEqual(now);
        if (preview) expect(after).toEqual(preview);
        if (offer) expect(after.score).toBe(now.score + offer.change);
        expect(after.score).toBeLessThanOrEqual(PUZZLES[village].medals.gold);
      }
      expect(reloaded(game).career.commissions).toEqual(career.commissions);
      expect(career.town).toEqual(town);
    }),
    { numRuns: 60 },
  );
}, 60_000);
