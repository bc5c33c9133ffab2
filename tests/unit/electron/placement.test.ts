import { expect, it } from 'vitest';
import { placementAfter, placeOnScreen } from '../../../electron/placement';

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

it('takes its size from a normal window alone', () => {
  const moved = { x: 40, y: 20, width: 900, height: 600 };
  const maximised = { ...left(100, 10), maximised: true };
  expect(placementAfter(maximised, 'normal', moved)).toEqual({ ...moved, maximised: false });
  expect(placementAfter(left(100, 10), 'maximised', LAPTOP)).toEqual(maximised);
  for (const before of [left(100, 10), maximised]) {
    expect(placementAfter(before, 'minimised', LAPTOP)).toEqual(before);
    expect(placementAfter(before, 'fullScreen', LAPTOP)).toEqual(before);
  }
});

it('follows a maximised window to another display', () => {
  expect(placementAfter(left(100, 10), 'maximised', MONITOR)).toEqual({ ...left(1366, 0), maximised: true });
});
