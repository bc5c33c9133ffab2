import { afterEach, expect, it, vi } from 'vitest';
import { atHalfRate } from '../../../renderer/kitchen/counter/half-rate';

afterEach(() => vi.unstubAllGlobals());

/** Starts a motion of three drawings at each frame in `startsAt`, and lists the frames drawn on. */
function play(startsAt) {
  const asked = [];
  const drawnOn = [];
  let [frame, left] = [0, 0];
  vi.stubGlobal('requestAnimationFrame', (onFrame) => asked.push(onFrame));
  const start = atHalfRate(() => (drawnOn.push(frame), --left > 0));
  for (; frame < 30; frame++) {
    if (startsAt.includes(frame)) {
      left = 3;
      start();
    }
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
