import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { toSave } from '../../../shared/save/format';
import { busyGame, START } from '../game/games';
import { scratchStore } from './scratch-store';

const game = busyGame();
const isLink = (file) => fs.lstatSync(file).isSymbolicLink();

/** save.json leads to cloud/donuts.sav, by way of a second link. */
function linkedStore(contents) {
  const scratch = scratchStore();
  const cloud = path.join(scratch.folder, 'cloud');
  const target = path.join(cloud, 'donuts.sav');
  fs.mkdirSync(cloud);
  if (contents) fs.writeFileSync(target, contents);
  fs.symlinkSync('donuts.sav', path.join(cloud, 'latest'));
  fs.symlinkSync(path.join('cloud', 'latest'), scratch.file);
  return { ...scratch, cloud, target };
}

// There it takes an administrator to make one.
describe.skipIf(process.platform === 'win32')('a symbolic link', () => {
  it.each([
    ['a save', JSON.stringify(toSave(busyGame({ seed: 2 })))],
    ['a damaged save', '{"saveVer'],
    ['a file yet to be made', undefined],
  ])('to %s is written through', (_, contents) => {
    const { store, file, target } = linkedStore(contents);
    store.load(START);
    store.write(game);
    expect(isLink(file)).toBe(true);
    expect(JSON.parse(fs.readFileSync(target, 'utf8'))).toEqual(toSave(game));
  });

  it('to a folder that is not there stops saving, and is left as it is', () => {
    const { store, file, cloud } = linkedStore();
    fs.rmSync(cloud, { recursive: true });
    store.load(START);
    store.write(game);
    expect([isLink(file), fs.existsSync(cloud)]).toEqual([true, false]);
    expect(store.alerts).toMatchObject([{ id: 'unreadableSave' }]);
  });

  it('has only the game’s own drafts cleared from beside its target', () => {
    const { store, cloud } = linkedStore();
    for (const name of ['donuts.sav.draft.json.tmp-1', 'novel.draft.json'])
      fs.writeFileSync(path.join(cloud, name), '');
    store.load(START);
    expect(fs.readdirSync(cloud).sort()).toEqual(['latest', 'novel.draft.json']);
  });

  it('in place of the backups folder is written through', () => {
    const { store, cloud } = linkedStore();
    fs.symlinkSync(cloud, store.backups.folder);
    store.write(game);
    expect([isLink(store.backups.folder), store.backups.list().length]).toEqual([true, 1]);
  });
});
