import { afterEach, expect, it, vi } from 'vitest';
import { atHalfRate } from '../../../renderer/kitchen/counter/half-rate';

afterEach(() => vi.unstubAllGlobals());

/** Starts a motion of three drawings at each frame in `startsAt`, and lists the frames drawn on. */
function play(startsAt, givesWayAt = []) {
  const asked = [];
  const drawnOn = [];
  let [frame, left] = [0, 0];
  vi.stubGlobal('requestAnimationFrame', (onFrame) => asked.push(onFrame));
  const motion = atHalfRate(() => (drawnOn.push(frame), --left > 0));
  for (; frame < 30; frame++) {
    if (startsAt.includes(frame)) {
      left = 3;
      motion.start();
    }
    if (givesWayAt.includes(frame)) motion.giveWay();
    for (const onFrame of asked.splice(0)) onFrame((frame * 1000) / 60);
  }
  return { drawnOn, stillAsking: asked.length > 0 };
}

it('draws on the next frame and every other one, and asks for none once nothing moves', () => {
  expect(play([0, 11])).toEqual({ drawnOn: [0, 2, 4, 11, 13, 15], stillAsking: false });
});

it('keeps the frames between empty, however often it is started', () => {
  expect(play([0, 1, 2, 3, 9]).drawnOn).toEqual([0, 2, 4, 6, 8, 10, 12, 14]);
});

it('gives way to a count for one frame at most, and never delays the first drawing', () => {
  expect(play([0], [2]).drawnOn).toEqual([0, 3, 5]);
  expect(play([0], [1]).drawnOn).toEqual([0, 2, 4]);
  expect(play([0], [0, 1, 2, 3, 4, 5, 6]).drawnOn).toEqual([0, 3, 6]);
});
