import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Preferences } from '../../../electron/preferences';
import { toSave } from '../../../shared/save/format';
import { busyGame, START } from '../game/games';
import { scratchStore } from './scratch-store';

const game = busyGame();
let now = 0;

/** A virus scanner, which has the file open for the next `duration` milliseconds. */
function hold(call, file, code, duration) {
  const until = now + duration;
  const real = fs[call];
  vi.spyOn(fs, call).mockImplementation((...args) => {
    const isHeld = now < until && args.some((name) => path.basename(String(name)) === file);
    if (isHeld) throw Object.assign(new Error('held'), { code });
    return real(...args);
  });
}

beforeEach(() => {
  now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.spyOn(Atomics, 'wait').mockImplementation((...args) => ((now += args[3]), 'timed-out'));
});
afterEach(() => void vi.restoreAllMocks());

it.each(['EPERM', 'EBUSY'])('a save is written though its rename meets %s at first', (code) => {
  const { store, file } = scratchStore();
  hold('renameSync', 'save.json', code, 300);
  store.write(game);
  expect(store.alerts).toEqual([]);
  expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toEqual(toSave(game));
});

it.each(['EPERM', 'EBUSY'])('a save is opened though its first read meets %s for seconds', (code) => {
  const { store, open } = scratchStore();
  store.write(game);
  hold('readFileSync', 'save.json', code, 3000);
  const reopened = open();
  expect(toSave(reopened.load(START))).toEqual(toSave(game));
  expect(reopened.alerts).toEqual([]);
});

it('settings that are held at first are not taken for missing', () => {
  const { folder, writeJson, log } = scratchStore();
  new Preferences(folder, writeJson, log).change({ toldAboutTray: true });
  hold('readFileSync', 'settings.json', 'EBUSY', 3000);
  expect(new Preferences(folder, writeJson, log).current.toldAboutTray).toBe(true);
});

it('a save that stays held is given up on, and left alone', () => {
  const { store, open } = scratchStore();
  store.write(game);
  hold('readFileSync', 'save.json', 'EBUSY', Infinity);
  const reopened = open();
  reopened.load(START);
  expect(reopened.alerts).toMatchObject([{ id: 'unreadableSave' }]);
  expect(now).toBeLessThan(6000);
});

it('a full disk is not waited for', () => {
  const { store, file } = scratchStore();
  hold('renameSync', 'save.json', 'ENOSPC', 300);
  store.write(game);
  expect([now, fs.existsSync(file)]).toEqual([0, false]);
});
