import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { HISTORY_POINTS } from '../../../shared/kitchen/state';
import { lateKitchen } from '../../balance/late-kitchen';
import { testKitchen } from './test-kitchen';

it('makes exactly 72,000 from 10 a second for 2 hours, cut into odd milliseconds', () => {
  const { wait, donuts } = testKitchen({ owned: { autoClicker: 10 } });
  for (let left = 2 * HOUR; left > 0; left -= 997) wait(Math.min(left, 997));
  expect(donuts()).toBe('72000');
});

it('earns nothing from no time, or from time running backwards', () => {
  const { wait, saved } = testKitchen({ owned: { autoClicker: 10 } });
  const before = saved();
  wait(0);
  wait(-HOUR);
  expect(saved()).toEqual(before);
});

it('splits the time where each boost ends', () => {
  const boosts = { 'sugar-rush': 10 * SECOND, 'slow-rise': 30 * SECOND, 'quick-fingers': 5 * SECOND };
  const { wait, donuts, kitchen } = testKitchen({ owned: { autoClicker: 1 }, boosts });
  wait(100 * SECOND);
  // 10 s at 3 × 1.2, 20 s at 1.2, and 70 s plain.
  expect(donuts()).toBe('130');
  expect(kitchen.boosts).toEqual({});
});

it('comes to the same in one long advance as in many short ones', () => {
  const slices = fc.array(fc.oneof(fc.nat(2000), fc.nat(10 * MINUTE), fc.nat(3 * DAY)), { maxLength: 40 });
  const left = fc.integer({ min: 1, max: HOUR });
  const boosts = fc.record({ 'sugar-rush': left, 'slow-rise': left }, { requiredKeys: [] });
  fc.assert(
    fc.property(slices, boosts, fc.boolean(), (spans, running, isLate) => {
      const start = () =>
        testKitchen({
          ...(isLate ? lateKitchen() : { owned: { autoClicker: 7, multiplier: 3 } }),
          autoBuyerOn: false,
          boosts: { ...running },
        });
      const [once, inSlices] = [start(), start()];
      once.wait(spans.reduce((sum, span) => sum + span, 0));
      for (const span of spans) inSlices.wait(span);

      const to21Digits = ({ saved }: typeof once) =>
        JSON.stringify(saved(), (key, value) =>
          /donuts/i.test(key) && typeof value === 'string' ? new Amount(value).toPrecision(21) : value,
        );
      expect(to21Digits(inSlices)).toBe(to21Digits(once));
      expect(inSlices.career().news).toEqual(once.career().news);
      expect(inSlices.events).toEqual(once.events);
    }),
  );
});

describe('the production chart', () => {
  it('records the rate at each step', () => {
    const { wait, kitchen, stats } = testKitchen({ owned: { autoClicker: 9 } });
    wait(25 * SECOND);
    kitchen.branch.run.core.autoClickers = 99;
    wait(15 * SECOND);
    expect(stats().history).toEqual({ stepSeconds: 10, points: [0, 1, 1, 2, 2] });
  });

  it('fits a whole year by thinning out, and keeps its shape', () => {
    const { wait, kitchen, stats } = testKitchen({ owned: { autoClicker: 9 } });
    wait(100 * DAY);
    kitchen.branch.run.core.autoClickers = 99;
    wait(265 * DAY);
    const { stepSeconds, points } = stats().history;
    expect(points.length).toBeLessThanOrEqual(HISTORY_POINTS);
    expect(points.length).toBe(Math.floor((365 * DAY) / SECOND / stepSeconds) + 1);
    expect(points.indexOf(2)).toBe(Math.ceil((100 * DAY) / SECOND / stepSeconds));
  });
});
