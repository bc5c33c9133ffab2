import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { describeTrouble } from '../../../electron/saves/troubles';
import { Amount } from '../../../shared/basics/amount';
import { MINUTE } from '../../../shared/basics/time';
import { toSave } from '../../../shared/save/format';
import { say } from '../english';
import { busyGame, START, wait } from '../game/games';
import { scratchStore } from './scratch-store';

const DAMAGE = {
  truncated: (bytes) => bytes.subarray(0, bytes.length / 2),
  empty: () => Buffer.alloc(0),
  'full of NULs': (bytes) => Buffer.alloc(bytes.length),
  'only null': () => Buffer.from('null'),
  'only 42': () => Buffer.from('42'),
  'impossible inside': (bytes) => Buffer.from(String(bytes).replace(/"coins":\d+/, '"coins":-1')),
};

function keptFiles(folder) {
  const names = fs.readdirSync(folder).filter((name) => name.startsWith('save.damaged-'));
  return names.map((name) => fs.readFileSync(path.join(folder, name)));
}

describe.each(Object.entries(DAMAGE))('a save that is %s', (_, damage) => {
  it('gives way to the newest good backup, and is kept', () => {
    const { store, open, file, folder } = scratchStore();
    const game = busyGame();
    const saves = [1, 2, 3].map(() => (wait(game, 10 * MINUTE), store.write(game), toSave(game)));
    const damaged = damage(fs.readFileSync(file));
    fs.writeFileSync(file, damaged);
    fs.writeFileSync(path.join(store.backups.folder, store.backups.list()[0].name), damaged);

    const reopened = open();
    const recovered = reopened.load(START);
    expect(toSave(recovered)).toEqual(saves[1]);
    expect(reopened.alerts).toMatchObject([{ kind: 'recovered', id: 'backupLoaded' }]);
    reopened.write(recovered);
    expect(keptFiles(folder)).toEqual([damaged]);
  });

  it('is explained and kept when there is no backup', () => {
    const { store, file, folder } = scratchStore();
    const damaged = damage(Buffer.from(JSON.stringify(toSave(busyGame()))));
    fs.writeFileSync(file, damaged);
    expect(store.load(START)).toBeNull();
    expect(store.alerts).toMatchObject([{ kind: 'recovered', id: 'startedAnew' }]);
    store.write(busyGame());
    expect(keptFiles(folder)).toEqual([damaged]);
  });
});

it('says nothing on a first launch, but recovers a save that has gone missing', () => {
  const { store, open, file } = scratchStore();
  expect([store.load(START), store.alerts]).toEqual([null, []]);
  store.write(busyGame());
  fs.rmSync(file);
  const reopened = open();
  expect(reopened.load(START)).toEqual(busyGame());
  expect(reopened.alerts).toMatchObject([{ id: 'backupLoaded' }]);
});

it('writes nothing at all beside a save from a newer version', () => {
  const { store, file, folder } = scratchStore();
  fs.writeFileSync(file, '{"saveVersion":999}');
  expect(store.load(START)).toBeNull();
  store.write(busyGame());
  expect(() => store.backUp(busyGame(), 'import')).toRefuse('newerSave');
  expect(store.alerts).toMatchObject([{ kind: 'notSaving', id: 'newerSave' }]);
  expect(fs.readdirSync(folder)).toEqual(['save.json']);
  expect(fs.readFileSync(file, 'utf8')).toBe('{"saveVersion":999}');
});

it('does not take a save that it cannot read for a damaged one', () => {
  const { store, file } = scratchStore();
  fs.mkdirSync(file);
  store.load(START);
  store.write(busyGame());
  expect(store.alerts).toMatchObject([{ kind: 'notSaving', id: 'unreadableSave' }]);
  expect(fs.statSync(file).isDirectory()).toBe(true);
});

it.each([
  ['UTF-8 with a byte-order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('opens a save re-saved with CRLF as %s', (_, encode) => {
  const { store, file } = scratchStore();
  fs.writeFileSync(file, encode(JSON.stringify(toSave(busyGame()), null, 2).replaceAll('\n', '\r\n')));
  expect([store.load(START), store.alerts]).toEqual([busyGame(), []]);
});

it.each(['ENOSPC', 'EROFS'])('warns once after three writes fail with %s, until one succeeds', (trouble) => {
  const { store, open, disk } = scratchStore();
  const game = busyGame();
  store.write(game);
  wait(game, MINUTE);
  disk.trouble = trouble;
  const warnings = [1, 2, 3, 4, 5].map(() => (store.write(game), store.alerts.length));
  expect(warnings).toEqual([0, 0, 1, 1, 1]);
  expect(store.alerts).toMatchObject([{ kind: 'notSaving', id: 'writesFailing' }]);
  expect(() => store.backUp(game, 'reset')).toRefuse('notBackedUp');
  expect(open().load(START)).toEqual(busyGame());

  disk.trouble = undefined;
  expect([store.write(game), store.alerts]).toEqual([true, []]);
  expect(open().load(START)).toEqual(game);
});

it.each([
  ['NaN donuts', (game) => (game.classic.donuts = new Amount(NaN))],
  ['negative donuts', (game) => (game.career.kitchen.branch.run.core.donuts = new Amount(-1))],
  ['NaN coins', (game) => (game.career.coins = NaN)],
  ['negative coins', (game) => (game.career.coins = -1)],
  ['infinite prestige', (game) => (game.career.town.prestige = Infinity)],
])('refuses and logs a write of %s', (_, spoil) => {
  const { store, open, log } = scratchStore();
  const game = busyGame();
  store.write(game);
  spoil(game);
  expect(store.write(game)).toBe(false);
  expect(log.error).toHaveBeenCalledOnce();
  expect(open().load(START)).toEqual(busyGame());
});

it('says so when the save is missing and no backup opens', () => {
  const spoilers = [
    (backups) => fs.truncateSync(path.join(backups, fs.readdirSync(backups)[0]), 9),
    (backups) => fs.renameSync(path.join(backups, fs.readdirSync(backups)[0]), path.join(backups, 'mine')),
    (backups) => (fs.rmSync(backups, { recursive: true }), fs.writeFileSync(backups, '')),
    (backups) => (fs.rmSync(backups, { recursive: true }), fs.symlinkSync('unplugged', backups)),
  ];
  for (const spoil of spoilers) {
    const { store, open, file } = scratchStore();
    store.write(busyGame());
    fs.rmSync(file);
    spoil(store.backups.folder);
    const reopened = open();
    expect([reopened.load(START), reopened.alerts]).toMatchObject([null, [{ id: 'startedAnew' }]]);
  }
});

it('does not start a game that would thin out the backups of a newer version', () => {
  const { store, open, file } = scratchStore();
  store.write(busyGame());
  fs.rmSync(file);
  fs.writeFileSync(path.join(store.backups.folder, store.backups.list()[0].name), '{"saveVersion":999}');
  const reopened = open();
  reopened.load(START);
  reopened.write(busyGame());
  expect([fs.existsSync(file), reopened.alerts]).toMatchObject([false, [{ id: 'newerSave' }]]);
});

it('keeps each of two damaged saves though the clock has stopped', () => {
  const { open, file, folder } = scratchStore();
  for (const damaged of ['one', 'two']) {
    fs.writeFileSync(file, damaged);
    const store = open();
    store.load(START);
    store.write(busyGame());
  }
  expect(keptFiles(folder).map(String)).toEqual(expect.arrayContaining(['one', 'two']));
});

it.each(['EISDIR', 'ENOTDIR', 'EEXIST', 'ELOOP', 'ENAMETOOLONG', 'EIO'])('puts %s into words', (code) => {
  expect(say(describeTrouble(Object.assign(new Error(code), { code })))).not.toContain(code);
});
