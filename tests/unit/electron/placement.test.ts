import { expect, it } from 'vitest';
import { placeOnScreen } from '../../../electron/placement';

const LAPTOP = { x: 0, y: 0, width: 1366, height: 728 };
const MONITOR = { x: 1366, y: 0, width: 1920, height: 1080 };
const left = (x, y) => ({ x, y, width: 1000, height: 700, maximised: false });

it('opens where the window was left', () => {
  expect(placeOnScreen(left(1500, 100), [LAPTOP, MONITOR])).toEqual(left(1500, 100));
});

it('pulls a window that hangs off the edge back on', () => {
  expect(placeOnScreen(left(2600, 900), [LAPTOP, MONITOR])).toEqual(left(2286, 380));
});

it('forgets the position when its display is unplugged, or none was known', () => {
  for (const remembered of [left(1500, 100), left(undefined, undefined)]) {
    expect(placeOnScreen(remembered, [LAPTOP])).toStrictEqual({ width: 1000, height: 700, maximised: false });
  }
});

it('fits a first launch to a small display', () => {
  expect(placeOnScreen(null, [LAPTOP])).toEqual({ width: 1280, height: 728, maximised: false });
});
