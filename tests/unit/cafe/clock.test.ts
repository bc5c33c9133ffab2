import { describe, expect, test } from 'vitest';
import { testShift } from './test-cafe';

/** The wall clock's minute and the second of the shift at each ring of the door bell, with tables always free. */
function doorBells(relaxed) {
  const { cafe, shift, step, events, shiftView } = testShift({ relaxed });
  const bells = [];
  while (cafe.shift) {
    shift.customers = [];
    step();
    if (events.splice(0).some(({ type }) => type === 'doorBell'))
      bells.push({ second: shift.steps / 60, minute: shiftView().minute });
  }
  return bells;
}

describe('the clock', () => {
  test('waits at 8:00 am while the OPEN sign shows for 3 s', () => {
    const { until, shift, step, shiftView } = testShift();
    step(179);
    expect(shift.customers).toEqual([]);
    expect(until(() => !shiftView().showsSign)).toBe(1);
    expect(shiftView().minute).toBe(8 * 60);
  });

  test('runs to 3:00 pm in 140 s', () => {
    const { until, cafe, shiftView, finish } = testShift();
    expect(until(() => shiftView().minute === 11 * 60 + 30)).toBe((3 + 70) * 60);
    expect(finish()).toBe(70 * 60);
    expect(cafe.receipt).not.toBeNull();
  });

  test('lets a customer in every 4 s, and nobody in the last 20 minutes', () => {
    const bells = doorBells(false);
    expect(bells.map(({ second }) => second)).toEqual(
      Array.from({ length: 34 }, (_, index) => 3 + index * 4),
    );
    expect(bells.at(-1).minute).toBe(14 * 60 + 36);
  });

  test('stands still while paused', () => {
    const { send, step, shift } = testShift();
    send({ type: 'pause' });
    const before = structuredClone(shift);
    step(600, { x: 1, use: true, click: { type: 'bin' } });
    expect(shift).toEqual(before);
    send({ type: 'resume' });
    step(5);
    expect(shift.steps).toBe(5);
  });
});

describe('Relaxed mode', () => {
  test('slows the clock and the arrivals alike', () => {
    const bells = doorBells(true);
    expect(bells[1].second - bells[0].second).toBe(6);
    expect(bells.map(({ minute }) => minute)).toEqual(doorBells(false).map(({ minute }) => minute));
  });

  test('keeps everybody seated', () => {
    const { finish, cafe, shift } = testShift({ relaxed: true });
    expect(finish()).toBe((3 + 210) * 60);
    expect(cafe.receipt.walkOuts).toBe(0);
    expect(shift.customers.map(({ phase }) => phase)).toEqual(Array(6).fill('waiting'));
  });

  test('applies from the next shift', () => {
    const { send, finish, cafe } = testShift();
    send({ type: 'setRelaxed', relaxed: true });
    expect(finish()).toBe(143 * 60);
    send({ type: 'startShift', day: 1 });
    expect(cafe.shift.relaxed).toBe(true);
  });
});
