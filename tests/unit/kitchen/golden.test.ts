import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../../shared/basics/time';
import type { FillingId } from '../../../shared/kitchen/content/golden';
import { goldenDonutsWaiting } from '../../../shared/kitchen/golden';
import { testKitchen, type Seed } from './test-kitchen';

it('brings none in the first 3 minutes, then one every 5 to 10', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { wait, kitchen } = testKitchen({ seed });
      const secondsUntil = (waiting: number) => {
        let seconds = 0;
        for (; goldenDonutsWaiting(kitchen) < waiting; seconds++) wait(SECOND);
        return seconds;
      };
      expect(secondsUntil(1)).toBeGreaterThanOrEqual(180);
      for (const gap of [secondsUntil(2), secondsUntil(3)]) expect(gap >= 300 && gap <= 600).toBe(true);
    }),
    { numRuns: 20 },
  );
});

it('keeps three for an absent player, and saves up no more behind them', () => {
  const { wait, act, career, events } = testKitchen();
  wait(365 * DAY);
  expect(events).toEqual(Array(3).fill({ type: 'goldenAppeared' }));
  act({ type: 'catchGolden' });
  wait(4 * MINUTE);
  expect(career().goldenDonuts).toBe(2);
});

it('comes sooner with an upgrade', () => {
  const secondWait = (upgrades: string[]) => {
    const { wait, kitchen } = testKitchen({ upgrades });
    wait(kitchen.golden.dueIn);
    return kitchen.golden.dueIn;
  };
  expect(secondWait([]) / secondWait(['trust-to-luck'])).toBeCloseTo(1.25);
});

it('refuses a catch when none is waiting', () => {
  expect(() => testKitchen().act({ type: 'catchGolden' })).toRefuse('noGoldenDonut');
});

describe('what is inside', () => {
  /** Tries seeds until one deals this filling. */
  function catchOne(filling: FillingId, start: Seed = {}) {
    for (let seed = 0; seed < 200; seed++) {
      const golden = { waiting: 1, dueIn: 10 * MINUTE, caught: 0 };
      const test = testKitchen({ owned: { fryer: 2, glazer: 1 }, ...structuredClone(start), golden, seed });
      test.act({ type: 'catchGolden' });
      if (test.events.some((event) => 'filling' in event && event.filling === filling)) return test;
    }
    throw new Error(`No seed deals ${filling}`);
  }

  it.each([
    ['sugar-rush', '84', '3', 45],
    ['slow-rise', '33.6', '1.2', 600],
    ['quick-fingers', '28', '20', 15],
  ] as const)(
    '%s makes %s a second and %s a click for %i s',
    (id, donutsPerSecond, clickValue, secondsLeft) => {
      const { core, career, wait } = catchOne(id);
      expect(core()).toMatchObject({ donutsPerSecond, clickValue });
      expect(career()).toMatchObject({ goldenDonuts: 0, boosts: [{ id, secondsLeft }] });
      wait(secondsLeft * SECOND);
      expect(core()).toMatchObject({ donutsPerSecond: '28', clickValue: '1' });
    },
  );

  it('adds a second of the same boost to the time left', () => {
    const { kitchen } = catchOne('sugar-rush', { boosts: { 'sugar-rush': 5 * SECOND } });
    expect(kitchen.boosts).toEqual({ 'sugar-rush': 50 * SECOND });
  });

  it('pays a Fresh Batch at once, and counts it towards sprinkles', () => {
    const { donuts, kitchen } = catchOne('fresh-batch');
    // 90 s of 28 a second and of 3 clicks a second.
    expect([donuts(), kitchen.lifetimeDonuts.toString()]).toEqual(['2790', '2790']);
    expect(catchOne('fresh-batch', { upgrades: ['gold-leaf'] }).donuts()).toBe('3348');
  });

  it('gives a Free Sample of the newest machine, or an Auto Clicker', () => {
    expect(catchOne('free-sample').kitchen.branch.run.machines).toEqual({ fryer: 2, glazer: 2 });
    expect(catchOne('free-sample', { owned: {} }).kitchen.branch.run.core.autoClickers).toBe(1);
  });
});
