import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { toSave } from '../../../shared/save/format';
import { busyGame, START } from '../game/games';
import { scratchStore } from './scratch-store';

const ours = busyGame({ coins: 5000 });
const theirs = busyGame({ coins: 7000 });

/** A running game whose save.json has just been replaced. */
function replacedWith(text = JSON.stringify(toSave(theirs))) {
  const scratch = scratchStore();
  const { store, file } = scratch;
  store.write(ours);
  fs.writeFileSync(file, text);
  const found = () => store.backups.list().filter(({ reason }) => reason === 'found');
  return { ...scratch, found };
}

it('keeps another save as a backup that restores, once, and saves its own game', () => {
  const { store, open, found } = replacedWith();
  store.write(ours);
  store.write(ours);
  expect(found().map(({ name }) => store.backups.open(name))).toEqual([theirs]);
  expect(store.alerts).toMatchObject([{ id: 'saveFound', kind: 'recovered' }]);
  expect(open().load(START)).toEqual(ours);
});

it('tells the player at every start until they dismiss it', () => {
  const { store, open } = replacedWith();
  store.write(ours);
  const [second, third] = [open(), open()];
  second.load(START);
  second.dismiss('shiftAbandoned');
  expect(second.alerts).toMatchObject([{ id: 'saveFound' }]);
  second.dismiss('saveFound');
  third.load(START);
  expect([second.alerts, third.alerts]).toEqual([[], []]);
});

it('keeps a file that will not open, byte for byte', () => {
  const { store, found } = replacedWith('{"saveVer');
  store.write(ours);
  expect(fs.readFileSync(path.join(store.backups.folder, found()[0].name), 'utf8')).toBe('{"saveVer');
  expect(store.alerts).toMatchObject([{ id: 'junkFound' }]);
});

it('leaves a save from a newer version in place, and backs up its own game', () => {
  const { store, file } = replacedWith('{"saveVersion":999}');
  store.write(theirs);
  expect(fs.readFileSync(file, 'utf8')).toBe('{"saveVersion":999}');
  expect(store.backups.open(store.backups.list()[0].name)).toEqual(theirs);
  expect(store.alerts).toMatchObject([{ id: 'newerSave' }]);
});

it('does not write over one that it cannot keep', () => {
  const { store, open } = replacedWith();
  fs.rmSync(store.backups.folder, { recursive: true });
  fs.writeFileSync(store.backups.folder, '');
  expect(store.write(ours)).toBe(false);
  expect(open().load(START)).toEqual(theirs);
});

it('keeps one that arrives before a first game has been saved', () => {
  const { store, file } = scratchStore();
  store.load(START);
  fs.writeFileSync(file, JSON.stringify(toSave(theirs)));
  store.write(ours);
  expect(store.alerts).toMatchObject([{ id: 'saveFound' }]);
});

it('takes no notice of its own save being copied back, or deleted', () => {
  const { store, file } = replacedWith(JSON.stringify(toSave(ours)));
  store.write(ours);
  fs.rmSync(file);
  store.write(ours);
  expect([fs.existsSync(file), store.alerts]).toEqual([true, []]);
});

it('recovers its own game, and not a found one, from later damage', () => {
  const { store, open, file } = replacedWith();
  store.write(ours);
  fs.truncateSync(file, 9);
  expect(open().load(START)).toEqual(ours);
});
