import { afterEach, beforeEach, expect, it, vi } from 'vitest';

const electron = vi.hoisted(() => ({
  contextBridge: { exposeInMainWorld: vi.fn() },
  ipcRenderer: { on: vi.fn(), invoke: vi.fn() },
}));
vi.mock('electron', () => electron);

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetModules();
  vi.clearAllMocks();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function loadPreload() {
  const frames = [];
  const drawn = [];
  vi.stubGlobal('requestAnimationFrame', (draw) => frames.push(draw));
  await import('../../../electron/preload');
  const [, bridge] = electron.contextBridge.exposeInMainWorld.mock.lastCall;
  const [, receive] = electron.ipcRenderer.on.mock.lastCall;
  return {
    bridge,
    drawn,
    listen: () => bridge.onUpdate((update) => drawn.push(update)),
    nextFrame: () => frames.splice(0).forEach((draw) => draw()),
    arrive: (afterMs, view) => {
      vi.advanceTimersByTime(afterMs);
      receive({}, { view, events: [view] });
    },
  };
}

it('draws a lone view without waiting for a frame', async () => {
  const { listen, arrive, drawn } = await loadPreload();
  listen();
  arrive(0, 'a');
  arrive(50, 'b');
  expect(drawn.map(({ view }) => view)).toEqual(['a', 'b']);
});

it('draws only the last of a stream in each frame, and loses no event', async () => {
  const { listen, arrive, nextFrame, drawn } = await loadPreload();
  listen();
  for (const view of ['a', 'b', 'c']) arrive(4, view);
  nextFrame();
  expect(drawn).toEqual([
    { view: 'a', events: ['a'] },
    { view: 'c', events: ['b', 'c'] },
  ]);
});

it('keeps what arrives before the page listens', async () => {
  const { listen, arrive, nextFrame, drawn } = await loadPreload();
  arrive(0, 'a');
  arrive(1000, 'b');
  listen();
  nextFrame();
  expect(drawn).toEqual([{ view: 'b', events: ['a', 'b'] }]);
});
