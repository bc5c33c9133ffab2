import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { advanceGame } from '../../../shared/game/advance';
import { ignoreEvents } from '../../../shared/game/events';
import { newGame } from '../../../shared/game/state';
import { viewTotals } from '../../../shared/game/view';
import { toSave } from '../../../shared/save/format';
import { busyGame, histories, playOut, reloaded, START, wait } from './games';

function tenASecond() {
  const game = newGame(START, 1);
  game.classic.autoClickers = 10;
  game.career.kitchen.branch.run.core.autoClickers = 10;
  return game;
}

const donutsOf = ({ classic, career }) => [
  classic.donuts.toString(),
  career.kitchen.branch.run.core.donuts.toString(),
];

it('credits a two-hour gap to both rule sets, once, however often it is asked', () => {
  const game = tenASecond();
  advanceGame(game, START + 2 * HOUR, ignoreEvents);
  advanceGame(game, START + 2 * HOUR, ignoreEvents);
  expect(donutsOf(game)).toEqual(['72000', '72000']);
});

it('gains and loses nothing when the clock goes back, and earns as usual from there', () => {
  const game = tenASecond();
  wait(game, -8 * HOUR);
  expect(donutsOf(game)).toEqual(['0', '0']);
  wait(game, SECOND);
  expect(donutsOf(game)).toEqual(['10', '10']);
});

it('counts one gap for 365 days at most', () => {
  const game = tenASecond();
  wait(game, 900 * DAY);
  expect(donutsOf(game)).toEqual(['315360000', '315360000']);
});

it('has the manager work a round every half hour, and the level speed up the Kitchen', () => {
  const game = busyGame();
  const before = viewTotals(game);
  const events = [];
  wait(game, 5 * HOUR + 29 * MINUTE, ({ event }) => events.push(event));
  const after = viewTotals(game);
  expect(game.career.town.rounds).toBe(10);
  expect(after.career.coins).toBeGreaterThan(before.career.coins);
  expect(Number(after.donutsPerSecond)).toBeGreaterThan(Number(before.donutsPerSecond));
  expect(events.filter(({ type }) => type === 'levelUp')).toMatchObject([{ level: 2 }]);
});

it('keeps the Career’s news to itself while Classic is played', () => {
  const game = Object.assign(busyGame(), { playing: 'classic' });
  const events = [];
  wait(game, DAY, (event) => events.push(event));
  expect(game.career.town.rounds).toBe(48);
  expect(events).toEqual([]);
});

/** Counts must be equal, and amounts within one part in 10^20. */
function expectSame(one, other, path) {
  if (one !== null && typeof one === 'object') {
    expect(Object.keys(other).sort(), path).toEqual(Object.keys(one).sort());
    for (const key of Object.keys(one)) expectSame(one[key], other[key], `${path}.${key}`);
  } else if (/donuts/i.test(path) && one !== other) {
    expect(new Amount(one).div(other).minus(1).abs().toNumber(), path).toBeLessThan(1e-20);
  } else {
    expect(other, path).toBe(one);
  }
}

it('gives the same game for one long advance as for many short ones', () => {
  const gaps = fc.array(fc.oneof(fc.nat(SECOND), fc.nat(HOUR), fc.nat(5 * DAY)), {
    minLength: 2,
    maxLength: 30,
  });
  fc.assert(
    fc.property(histories, gaps, (history, shortGaps) => {
      const short = playOut(history);
      short.career.kitchen.autoBuyerOn = false;
      // Or one of the gaps might be taken for a wrong clock being put right.
      short.clock.debts = [];
      const long = reloaded(short);
      for (const gap of shortGaps) wait(short, gap);
      advanceGame(long, short.advancedTo, ignoreEvents);
      // The chart is a sampling, achievements are in the order noticed, and the clock remembers a long gap.
      const [one, other] = [long, short].map((game) => {
        const { clock: _, ...save } = toSave(game);
        save.career.kitchen.history = [];
        save.career.achievements.sort();
        return save;
      });
      expectSame(one, other, 'save');
    }),
    { numRuns: 60 },
  );
});
