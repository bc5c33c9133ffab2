import { expect, it, vi } from 'vitest';
import { GameHost } from '../../../electron/game-host';
import { Amount } from '../../../shared/basics/amount';
import { HOUR, MINUTE, SECOND } from '../../../shared/basics/time';
import { newGame } from '../../../shared/game/state';
import { busyGame, START } from '../game/games';
import { scratchStore } from './scratch-store';

const CLICK = { place: 'kitchen', action: { type: 'click' } };

/** A host on a saved game that makes ten donuts a second, unless given another. */
function startHost(game = newGame(START, 1)) {
  const { store, log, disk } = scratchStore();
  game.career.kitchen.branch.run.core.autoClickers = 10;
  store.write(game);
  const clock = { now: START };
  const show = vi.fn();
  const host = new GameHost({ now: () => clock.now, store, log });
  const subscription = host.subscribe(show);
  const tick = (gap = SECOND) => {
    clock.now += gap;
    host.tick();
  };
  const notes = () =>
    show.mock.calls.flatMap(([, events]) => events).filter(({ event }) => event.type === 'returned');
  return {
    host,
    store,
    log,
    disk,
    show,
    watch: (place) => host.watch(subscription, place),
    tick,
    notes,
    donuts: () => host.current().career.kitchen.branch.run.core.donuts.toString(),
  };
}

it('advances the game once in a tick, though the clock moves on meanwhile', () => {
  const { store, log } = scratchStore();
  let now = START;
  const host = new GameHost({ now: () => ++now, store, log });
  host.watch(host.subscribe(vi.fn()), 'kitchen');
  // The first tick saves too.
  host.tick();
  const before = now;
  expect(host.tick().advancedTo).toBe(before + 1);
});

it('saves on the tick after an action, never between ticks, and once a minute when idle', () => {
  const { host, store, tick } = startHost();
  tick();
  const write = vi.spyOn(store, 'write');
  for (let click = 0; click < 20; click++) host.command(CLICK);
  expect(write).not.toHaveBeenCalled();
  tick();
  expect(write).toHaveBeenCalledTimes(1);
  for (let second = 0; second < 120; second++) tick();
  expect(write).toHaveBeenCalledTimes(3);
});

it('tries again on every tick while writes fail', () => {
  const { store, disk, tick } = startHost();
  disk.trouble = 'ENOSPC';
  tick();
  disk.trouble = undefined;
  tick();
  expect(store.load(START).advancedTo).toBe(START + 2 * SECOND);
});

it('builds no view while nobody is looking, and then notes what was earned, once', () => {
  const { watch, show, tick, notes } = startHost();
  for (let minute = 0; minute < 120; minute++) tick(MINUTE);
  expect(show).not.toHaveBeenCalled();
  watch('kitchen');
  tick();
  expect(notes()).toMatchObject([{ event: { absence: { seconds: 7200, donuts: '72000' } } }]);
});

it('notes all the time since the player last looked, through any number of quits', () => {
  const { host, store, log, watch, tick } = startHost();
  watch('kitchen');
  tick(3 * HOUR);
  watch(null);
  tick(7 * HOUR);
  host.save();
  const startAt = (hours) => new GameHost({ now: () => START + hours * HOUR, store, log });
  startAt(10.5).save();

  const [again, show] = [startAt(11), vi.fn()];
  again.watch(again.subscribe(show), 'kitchen');
  expect(show.mock.lastCall[1]).toMatchObject([
    { event: { absence: { seconds: 8 * 3600, donuts: '288000' } } },
  ]);
});

it.each([
  ['a clock set back and put right as no time', [-START, START], []],
  ['only the time that passed on a wrong clock', [HOUR, -5 * HOUR, HOUR], [7200]],
  ['only the year that a longer gap is paid for', [900 * 24 * HOUR], [365 * 24 * 3600]],
])('notes %s', (_, moves, seconds) => {
  const { watch, tick, notes } = startHost();
  for (const move of moves) tick(move);
  watch('kitchen');
  expect(notes().map(({ event }) => event.absence.seconds)).toEqual(seconds);
});

it('notes a sleep with the window open, but not a minute or less', () => {
  const { watch, tick, notes } = startHost();
  watch('kitchen');
  tick(MINUTE);
  expect(notes()).toEqual([]);
  tick(2 * HOUR);
  expect(notes()).toMatchObject([{ event: { absence: { donuts: '72000' } } }]);
});

it('bakes and saves on through an error in the tick', () => {
  const { watch, show, store, log, tick, donuts } = startHost();
  watch('kitchen');
  show.mockImplementation(() => {
    throw new Error('broken');
  });
  tick();
  tick();
  expect(donuts()).toBe('20');
  expect(store.load(START).advancedTo).toBeGreaterThan(START);
  expect(log.error).toHaveBeenCalled();
});

it('backs up the game as it was before a retirement, reset, import or restore', () => {
  const game = busyGame({ donuts: '1e20' });
  game.career.kitchen.branch.donutsMade = new Amount('1e20');
  const { host, store } = startHost(game);
  const changes = {
    retire: () => host.command({ place: 'kitchen', action: { type: 'retire' } }),
    reset: () => host.command({ place: 'game', action: { type: 'reset' } }),
    import: () => host.replace(busyGame({ seed: 2 }), 'import'),
    restore: () => host.replace(busyGame({ seed: 3 }), 'restore'),
  };
  for (const [reason, change] of Object.entries(changes)) {
    const before = JSON.stringify(host.current());
    change();
    const backup = store.backups.list().find((made) => made.reason === reason);
    expect(JSON.parse(JSON.stringify(store.backups.open(backup.name)))).toEqual(JSON.parse(before));
    expect(JSON.stringify(host.current())).not.toBe(before);
  }
});

it('refuses a reset that it cannot back up', () => {
  const { host, disk, tick, donuts } = startHost();
  tick();
  disk.trouble = 'ENOSPC';
  expect(() => host.command({ place: 'game', action: { type: 'reset' } })).toRefuse('notBackedUp');
  expect(donuts()).toBe('10');
});
