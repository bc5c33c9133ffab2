import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { dateStamp, readTimeStamp, timeStamp } from '../../../electron/saves/stamps';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { newGame } from '../../../shared/game/state';
import { START, wait } from '../game/games';
import { scratchStore } from './scratch-store';

afterEach(() => vi.unstubAllEnvs());

/** A game that has been saved on each of `days`. `move` moves the clock, restarts the game and saves. */
function savedDaily(days) {
  const { store, open } = scratchStore();
  const game = newGame(START, 1);
  function move(...moves) {
    for (const by of moves) {
      const restarted = open();
      restarted.load(game.advancedTo);
      wait(game, by);
      restarted.write(game);
    }
  }
  move(...Array(days).fill(DAY));
  const made = (wanted) =>
    store.backups.list().flatMap(({ reason, madeAt }) => (reason === wanted ? [madeAt] : []));
  return { store, game, move, made };
}

it('rolls: the last half hour, twelve hours and fortnight', () => {
  const { move, made } = savedDaily(20);
  move(...Array(15).fill(HOUR), ...Array(8).fill(5 * MINUTE));
  expect(['recent', 'hourly', 'daily'].map((reason) => made(reason).length)).toEqual([6, 12, 14]);
});

it('makes and loses no backup for a clock that is set back and put right', () => {
  const { store, move } = savedDaily(14);
  const before = store.backups.list();
  for (const error of [START, START + 400 * DAY, 3 * DAY, 2 * HOUR]) move(-error, error);
  expect(store.backups.list()).toEqual(before);
});

it('loses no daily backup to a clock that is set far ahead and put right', () => {
  const { move, made, game } = savedDaily(14);
  const before = made('daily');
  for (const days of [30, 400, 9000, 60]) move(days * DAY, -days * DAY);
  move(DAY, DAY);
  expect(made('daily')).toEqual([game.advancedTo, game.advancedTo - DAY, ...before.slice(0, 12)]);
});

it('goes on making backups, in order, on a clock that stays before 1970', () => {
  const { move, made } = savedDaily(1);
  move(-START - 100 * DAY, DAY, DAY);
  expect(made('daily')).toEqual([-97 * DAY, -98 * DAY, START + DAY]);
});

it('makes another at once if the latest is damaged', () => {
  const { store, move, made } = savedDaily(1);
  fs.truncateSync(path.join(store.backups.folder, store.backups.list()[0].name), 9);
  move(0, 0);
  expect(made('daily')).toHaveLength(2);
});

it('warns for as long as backups cannot be made, and goes on saving', async () => {
  const { store, open } = scratchStore();
  const game = newGame(START, 1);
  fs.writeFileSync(store.backups.folder, '');
  expect([store.write(game), store.alerts]).toMatchObject([true, [{ id: 'backupsFailing' }]]);
  expect(open().load(START)).toEqual(game);
  await expect(store.viewBackups()).rejects.toMatchObject({ id: 'backupsNotListed' });
  store.dismiss(null);
  expect(store.alerts).toHaveLength(1);

  fs.rmSync(store.backups.folder);
  store.write(game);
  expect(store.alerts).toEqual([]);
});

it('opens only from its own folder, and says why one will not open', () => {
  const { store } = savedDaily(1);
  expect(() => store.backups.open('../save.json')).toRefuse('noSuchBackup');
  const name = '000009-recent-2026-03-01T09-00-00Z.json';
  fs.mkdirSync(path.join(store.backups.folder, name));
  expect(() => store.backups.open(name)).toRefuse('backupNotRead');
});

it.each([
  ['America/Los_Angeles', '2026-03-01T19-30-00-0800'],
  ['America/St_Johns', '2026-03-02T00-00-00-0330'],
  ['UTC', '2026-03-02T03-30-00+0000'],
  ['Asia/Kathmandu', '2026-03-02T09-15-00+0545'],
])('names a file by the date and time in %s', (zone, stamp) => {
  vi.stubEnv('TZ', zone);
  const time = Date.UTC(2026, 2, 2, 3, 30);
  expect([timeStamp(time), dateStamp(time)]).toEqual([stamp, stamp.slice(0, 10)]);
  for (const each of [time, -DAY, Date.UTC(1601, 0), Date.UTC(12026, 0)])
    expect(readTimeStamp(timeStamp(each))).toBe(each);
});
