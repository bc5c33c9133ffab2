import { describe, expect, it, vi } from 'vitest';
import { GameHost } from '../../../electron/game-host';
import { HOUR, SECOND } from '../../../shared/basics/time';
import { viewGame } from '../../../shared/game/view';
import { busyGame, START } from '../game/games';
import { scratchStore } from './scratch-store';

vi.mock('../../../shared/game/view', { spy: true });

const cafe = (action) => ({ place: 'cafe', action });
const frame = (steps = 1) => cafe({ type: 'step', steps, input: { x: 1, y: 0, use: false } });

/** A host with two windows on it. Each records what it is sent. */
function twoWindows() {
  const { store, log } = scratchStore();
  store.write(busyGame());
  const clock = { now: START };
  const host = new GameHost({ now: () => clock.now, store, log });
  const [first, second] = [vi.fn(), vi.fn()].map((deliver) => {
    const subscription = host.subscribe(deliver);
    return {
      deliver,
      watch: (place) => host.watch(subscription, place),
      views: () => deliver.mock.calls.map(([view]) => view),
      events: (type) =>
        deliver.mock.calls
          .flatMap(([, events]) => events.map(({ event }) => event))
          .filter((event) => event.type === type),
    };
  });
  const tick = (gap = SECOND) => {
    clock.now += gap;
    host.tick();
  };
  return { host, clock, tick, first, second };
}

describe('two windows', () => {
  it('each get the place that they watch, and nothing once they stop', () => {
    const { tick, first, second } = twoWindows();
    first.watch('town');
    second.watch('kitchen');
    tick();
    first.watch(null);
    tick();
    expect(first.views().map(({ screen }) => screen.place)).toEqual(['town', 'town']);
    expect(second.views().map(({ screen }) => screen.place)).toEqual(['kitchen', 'kitchen', 'kitchen']);
  });

  it('each hear an event once, if they were watching', () => {
    const { host, tick, first, second } = twoWindows();
    const build = (x) => host.command({ place: 'town', action: { type: 'move', id: 1, x, y: 0 } });
    first.watch('town');
    build(0);
    second.watch('kitchen');
    build(1);
    tick();
    expect(first.events('buildingMoved')).toMatchObject([{ x: 0 }, { x: 1 }]);
    expect(second.events('buildingMoved')).toMatchObject([{ x: 1 }]);
  });

  it('share one absence, which ends when the player looks at either', () => {
    const { tick, first, second } = twoWindows();
    tick(HOUR);
    first.watch('kitchen');
    for (let passed = 0; passed < 120; passed++) tick();
    second.watch('kitchen');
    expect(first.events('returned')).toMatchObject([{ absence: { seconds: 3600 } }]);
    expect(second.events('returned')).toEqual([]);
  });

  it('pause a shift only when neither shows the Café', () => {
    const { host, first, second } = twoWindows();
    first.watch('cafe');
    host.command(cafe({ type: 'startShift', day: 1 }));
    second.watch('kitchen');
    second.watch(null);
    expect(host.current().career.cafe.shift.paused).toBe(false);
    first.watch(null);
    expect(host.current().career.cafe.shift.paused).toBe(true);
  });

  it('do not share a failure to draw', () => {
    const { tick, first, second } = twoWindows();
    first.deliver.mockImplementation(() => {
      throw new Error('broken');
    });
    first.watch('kitchen');
    second.watch('kitchen');
    tick();
    expect(second.views()).toHaveLength(2);
  });
});

describe('a frame of a shift', () => {
  function inShift() {
    const windows = twoWindows();
    windows.first.watch('cafe');
    windows.second.watch('kitchen');
    windows.host.command(cafe({ type: 'startShift', day: 1 }));
    vi.clearAllMocks();
    return windows;
  }

  it('redraws the Café alone, and leaves the whole view to the tick', () => {
    const { host, clock, tick, first, second } = inShift();
    clock.now += SECOND / 2;
    host.command(frame());
    host.command(frame());
    expect(viewGame).not.toHaveBeenCalled();
    expect(second.views()).toEqual([]);

    tick(SECOND / 2);
    const [one, two, ticked] = first.views();
    expect(two.screen).not.toEqual(one.screen);
    expect(ticked).toEqual(viewGame(host.current(), 'cafe'));
    expect(ticked.totals.donuts).not.toBe(two.totals.donuts);
  });

  it('shows everything, in every window, when it ends the shift', () => {
    const { host, first, second } = inShift();
    while (host.current().career.cafe.shift) host.command(frame(600));
    expect(viewGame).toHaveBeenCalledTimes(2);
    expect(first.views().at(-1)).toEqual(viewGame(host.current(), 'cafe'));
    expect(second.views()).toEqual([viewGame(host.current(), 'kitchen')]);
  });
});
