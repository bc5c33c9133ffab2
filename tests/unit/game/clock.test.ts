import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { newClock, timePassed } from '../../../shared/game/clock';
import { toSave } from '../../../shared/save/format';
import { busyGame, histories, playOut, reloaded, START, wait } from './games';

const WEEK = 7 * DAY;
const YEAR = 365 * DAY;
const between = (min, max) => fc.integer({ min, max });
const sum = (lengths) => lengths.reduce((total, length) => total + length, 0);

/** The time credited for each move of the wall clock. */
function credited(...moves) {
  const clock = newClock();
  return moves.map((move) => timePassed(clock, move));
}

const ticks = fc.array(between(1, 2 * SECOND), { maxLength: 5 });
const nearErrors = fc.oneof(between(MINUTE, HOUR), between(HOUR, WEEK));
const farErrors = fc.oneof(between(2 * WEEK, YEAR), between(YEAR, 100 * YEAR));
const absences = fc.array(fc.oneof(between(1, HOUR), between(HOUR, 3 * DAY)), { maxLength: 8 });

describe('a clock set back and put right earns only the time that really passed', () => {
  /** `first` and `second` pass unobserved as the clock is changed: a tick, or longer if the game is closed. */
  const creditsRealTime = (error, first, meanwhile, second) => {
    expect(sum(credited(first - error, ...meanwhile, error + second))).toBe(first + sum(meanwhile) + second);
  };

  it('by any amount, with the game running or closed for a moment', () => {
    const moment = between(0, 20 * SECOND);
    fc.assert(fc.property(fc.oneof(nearErrors, farErrors), moment, ticks, moment, creditsRealTime));
  });

  it('by weeks or more, with the game closed for days at either moment and in between', () => {
    const closed = fc.oneof(fc.constant(0), between(0, 3 * DAY));
    fc.assert(fc.property(farErrors, closed, absences, closed, creditsRealTime));
  });

  it('when it was set back in steps', () => {
    const steps = fc.array(fc.oneof(nearErrors, farErrors), { minLength: 1, maxLength: 20 });
    fc.assert(
      fc.property(steps, (errors) => {
        expect(sum(credited(...errors.map((error) => -error), sum(errors)))).toBe(0);
      }),
    );
  });

  it('however often, and whatever the clock did before', () => {
    const errors = fc.array(fc.oneof(nearErrors, farErrors), { maxLength: 10 });
    fc.assert(
      fc.property(absences, errors, (earlier, each) => {
        const moves = each.flatMap((error) => [-error, error]);
        expect(sum(credited(...earlier, 20 * DAY, ...moves))).toBe(sum(earlier) + 20 * DAY);
      }),
    );
  });

  it.each([
    ['by hand, two minutes short', [-8 * HOUR, 8 * HOUR - 2 * MINUTE]],
    ['in the wrong time zone first', [-30 * DAY, 30 * DAY - 5 * HOUR, 5 * HOUR]],
    [
      'year first, then month, day and hour',
      [-(56 * YEAR + 360 * DAY + HOUR), 56 * YEAR, 334 * DAY, 26 * DAY, HOUR],
    ],
  ])('when it is put right %s', (_, moves) => {
    expect(sum(credited(...moves))).toBe(0);
  });
});

describe('an absence is paid in full', () => {
  const isUnlike = (error) => (absence) => Math.abs(absence - error) > 5 * MINUTE;

  it('on a clock that is never wrong, up to a year', () => {
    fc.assert(
      fc.property(fc.array(between(0, 2 * YEAR)), (gaps) => {
        expect(credited(...gaps)).toEqual(gaps.map((gap) => Math.min(gap, YEAR)));
      }),
    );
  });

  it('on a clock that was set back and left so', () => {
    fc.assert(
      fc.property(fc.oneof(nearErrors, farErrors), absences, (error, later) => {
        fc.pre(later.every(isUnlike(error)));
        expect(credited(-error, ...later)).toEqual([0, ...later]);
      }),
    );
  });

  it('after a clock set ahead was put right, even one longer than the error', () => {
    const closed = between(0, 3 * DAY);
    const holidays = fc.array(fc.oneof(between(1, DAY), between(DAY, YEAR)), { maxLength: 8 });
    fc.assert(
      fc.property(farErrors, closed, ticks, closed, holidays, (error, first, meanwhile, second, later) => {
        fc.pre(later.every(isUnlike(error - second)));
        const paid = credited(error + first, ...meanwhile, second - error, ...later);
        expect(paid.slice(meanwhile.length + 2)).toEqual(later);
      }),
    );
  });

  it('after a trip to 1970 with an older set-back still owed', () => {
    expect(credited(-8 * HOUR, -START, START, 10 * HOUR)).toEqual([0, 0, 0, 10 * HOUR]);
  });

  it('when it matches a set-back of over a month ago', () => {
    expect(credited(-8 * HOUR, 31 * DAY, 8 * HOUR)).toEqual([0, 31 * DAY, 8 * HOUR]);
  });
});

it('pays for a clock set ahead once, however often it goes there and back', () => {
  expect(sum(credited(30 * DAY, -30 * DAY, 30 * DAY, -30 * DAY, 30 * DAY))).toBe(30 * DAY);
});

it('leaves all three places as if the clock had never been wrong, through quits', () => {
  const errors = fc.oneof(nearErrors, farErrors, fc.constant(START));
  fc.assert(
    fc.property(histories, errors, (history, error) => {
      const steps = history.steps.map((step) => ({ ...step, gap: Math.abs(step.gap) }));
      const right = playOut({ ...history, steps });
      let wrong = reloaded(right);
      for (const move of [-error, SECOND, error, HOUR]) wait((wrong = reloaded(wrong)), move);
      for (const gap of [SECOND, HOUR]) wait(right, gap);
      expect(toSave(wrong)).toEqual(toSave(right));
    }),
    { numRuns: 30 },
  );
});

it('saves after any moves, before 1970 too', () => {
  fc.assert(
    fc.property(fc.array(between(-8.64e15, 8.64e15), { maxLength: 60, size: 'max' }), (readings) => {
      const game = busyGame();
      for (const now of [...readings, -DAY]) {
        timePassed(game.clock, now - game.advancedTo);
        game.advancedTo = now;
      }
      expect(reloaded(game)).toEqual(game);
    }),
    { numRuns: 30 },
  );
});
