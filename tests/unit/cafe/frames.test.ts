import { afterEach, expect, test, vi } from 'vitest';
import { createFrames } from '../../../renderer/cafe/input/frames';
import { PLAN } from './ordinary-room';
import { testShift } from './test-cafe';
import { weekShift } from './week-shift';

afterEach(() => vi.unstubAllGlobals());

/** Frames on a screen of `hertz`, with a main process that answers only when told to. */
function running(hertz = 60, game = testShift()) {
  const [requests, onLate] = [[], vi.fn()];
  let [nextFrame, time, input] = [undefined, 0, { x: 0, y: 0 }];
  vi.stubGlobal('requestAnimationFrame', (frame) => ((nextFrame = frame), 1));
  const frames = createFrames({
    attempt: (action) => new Promise((answer) => requests.push({ action, answer })),
    readInput: () => input,
    onLate,
  });
  frames.start(game.shiftView());
  nextFrame(time);

  function frame(held = { x: 0, y: 0 }) {
    input = held;
    nextFrame((time += 1000 / hertz));
  }

  async function answerAll() {
    while (requests.length > 0) {
      const { action, answer } = requests.shift();
      game.send(action);
      answer({ ok: true });
      await new Promise(setImmediate);
    }
  }
  return { ...game, frames, requests, frame, answerAll, onLate };
}

test.each([30, 60, 144])('a second on a %i Hz screen is 60 steps', async (hertz) => {
  const { frame, answerAll, shift } = running(hertz);
  for (let count = 0; count < hertz; count++) {
    frame();
    await answerAll();
  }
  expect(shift.steps).toBe(60);
});

test('the floor is drawn on the frame after a view that came late, and left to the view otherwise', async () => {
  const { frame, frames, answerAll, shiftView, onLate } = running();
  frame();
  await answerAll();
  frame();
  expect(onLate).not.toHaveBeenCalled();
  await answerAll();
  frames.predict(PLAN, shiftView());
  frame();
  expect(onLate).toHaveBeenCalledOnce();
});

test('while main is late, one request is in flight, no press is lost, and the player is drawn where they will be', async () => {
  const { frame, frames, requests, answerAll, shiftView, shift, events } = running();
  Object.assign(shift.player, { x: 700, y: 300 });
  for (const input of [
    { x: 1, y: 0 },
    { x: 1, y: 0 },
    { x: 1, y: 0, use: true },
    { x: 0, y: -1 },
  ])
    frame(input);
  expect(requests).toHaveLength(1);
  const { x, y, facing } = frames.predict(PLAN, shiftView()).player;
  await answerAll();
  expect(shift.player).toMatchObject({ x, y, facing });
  expect(events).toEqual([{ type: 'pickedUp', dish: 'coffee' }]);
});

test('on skates, the player is drawn where they will have rolled to', async () => {
  const { frame, frames, answerAll, shiftView, shift } = running(
    60,
    weekShift(['roller-skates', 'big-tray']),
  );
  shift.player.tray = ['donut', 'donut'];
  const start = shift.player.x;
  for (const x of [1, 1, 0, 0, 0]) frame({ x, y: 0 });
  const { x, y } = frames.predict(PLAN, shiftView()).player;
  await answerAll();
  expect(shift.player).toMatchObject({ x, y });
  expect(x - start).toBeGreaterThan(3 * shiftView().pace);
});

test('a long stall slows the shift instead of skipping it ahead', async () => {
  const { frame, answerAll, shift } = running();
  for (let count = 0; count < 300; count++) frame();
  await answerAll();
  expect(shift.steps).toBeLessThan(10);
});
