import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { packParcel, unpackParcel } from '../../../../shared/basics/parcel';
import { toExport } from '../../../../shared/save/format';
import { readImport, readSave } from '../../../../shared/save/read';
import { deedsIn, failure, pair, parted } from './household';

describe('a copied save folder', () => {
  it('gets a file of its own', async () => {
    const { home, desk, deskFile } = await pair();
    await desk.quit();
    const copy = await home.add();
    fs.cpSync(desk.scratch.folder, copy.scratch.folder, { recursive: true });
    await copy.launch();
    copy.play();
    await copy.quit();
    expect(home.posted.at(-1).name).not.toBe(deskFile);
  });

  it('leaves the file to its twin, if even the place is the same', async () => {
    const { home, desk, deskFile } = await pair();
    const twin = await home.add(readImport(toExport(desk.host.current())), { twinOf: desk });
    expect(home.posted.at(-1).name).toBe(deskFile);
    desk.play();
    await desk.quit();
    twin.play();
    twin.files.set(deskFile, desk.files.get(deskFile));
    await twin.quit();
    expect(twin.files.get(deskFile)).toBe(desk.files.get(deskFile));
    expect(twin.files.size).toBe(2);
  });
});

describe('a file that cannot be used', () => {
  const edited = (text, change) => packParcel('save', { ...unpackParcel('save', text), ...change });

  it.each([
    ['empty', () => '', 'arriving'],
    ['half copied', (text) => text.slice(0, text.length / 2), 'arriving'],
    ['full of NULs so far', (text) => text.slice(0, 900).padEnd(text.length, '\0'), 'arriving'],
    ['online-only', () => failure('EIO'), 'arriving'],
    ['over 5 MB', (text) => text.padEnd(6_000_000), 'unusable'],
    ['whole, but impossible', (text) => edited(text, { classic: null }), 'unusable'],
    ['from a newer version', (text) => edited(text, { saveVersion: 99 }), 'newer'],
  ])('is left alone while it is %s, and read once it is right', async (_, spoil, fault) => {
    const { home, desk, laptop, deskFile } = await pair();
    desk.play();
    await desk.quit();
    const spoilt = spoil(desk.files.get(deskFile));
    laptop.files.set(deskFile, spoilt);
    await laptop.sync.read();
    await laptop.sync.write();
    expect([laptop.deeds, laptop.alerts]).toEqual([['deed 1'], fault === 'newer' ? ['syncNewer'] : []]);
    expect(laptop.sync.view.computers).toMatchObject([{ isThisOne: true, fault: null }, { fault }]);
    expect(laptop.files.get(deskFile)).toBe(spoilt);
    await home.settle();
    expect([laptop.deeds, laptop.alerts]).toEqual([['deed 1', 'deed 2'], []]);
  });

  it.each([
    ['from a newer version', (text) => edited(text, { saveVersion: 99 })],
    ['online-only', () => failure('EIO')],
  ])('is not written over, though it is this computer’s own, if it is %s at launch', async (_, spoil) => {
    const { desk, deskFile } = await pair();
    await desk.quit();
    const spoilt = spoil(desk.files.get(deskFile));
    desk.files.set(deskFile, spoilt);
    await desk.launch();
    expect([desk.files.get(deskFile), desk.files.size]).toEqual([spoilt, 3]);
  });

  it('keeps a question up while the next version of its file arrives', async () => {
    const { laptop, deskFile } = await parted();
    laptop.files.set(deskFile, '');
    await laptop.sync.read();
    expect(laptop.alerts).toEqual(['syncQuestion']);
  });

  it('holds up no other file by hanging, and a conflict copy is read like any other', async () => {
    const { desk, laptop, deskFile } = await pair();
    desk.play();
    await desk.quit();
    laptop.files.set(deskFile, new Promise(() => {}));
    laptop.files.set(deskFile.replace('.txt', ' 2.txt'), desk.files.get(deskFile));
    void laptop.sync.read();
    await laptop.tick(2);
    expect(laptop.deeds).toEqual(['deed 1', 'deed 2']);
    expect(laptop.sync.view.computers).toHaveLength(2);
  });
});

describe('the folder', () => {
  it('is written in the first lull, within half a minute of steady play, and read once a minute', async () => {
    const { home, desk } = await pair();
    await desk.tick(7);
    const written = home.posted.length;
    for (let second = 0; second <= 30; second++) {
      expect(home.posted).toHaveLength(written);
      desk.play();
      await desk.tick();
    }
    expect(home.posted).toHaveLength(written + 1);
    desk.play();
    await desk.tick(6);
    expect(home.posted).toHaveLength(written + 2);
    desk.errandsRun = [];
    await desk.tick(120, 0);
    expect(desk.errandsRun.filter((errand) => errand === 'list')).toHaveLength(2);
  });

  it('brings one warning while it is gone, and is caught up when it is back', async () => {
    const { home, desk, laptop } = await pair();
    desk.outage = failure('ENOENT');
    desk.play();
    await desk.tick(130);
    expect(desk.alerts).toEqual(['syncFailing']);
    desk.outage = undefined;
    await desk.tick(60);
    expect(desk.alerts).toEqual([]);
    await desk.quit();
    await home.settle();
    expect(laptop.deeds).toEqual(['deed 1', 'deed 2']);
  });

  it('is asked for one read and one write, however long it hangs, while play is saved', async () => {
    const { desk } = await pair();
    desk.outage = new Promise(() => {});
    desk.errandsRun = [];
    for (let minute = 0; minute < 5; minute++) {
      desk.play();
      await desk.tick(7, 10_000);
    }
    expect(desk.errandsRun).toEqual(['list', 'list']);
    expect(deedsIn(readSave(fs.readFileSync(desk.scratch.file, 'utf8')))).toHaveLength(6);
  });

  it('is left alone while the save is from a newer version', async () => {
    const { desk } = await pair();
    fs.writeFileSync(path.join(desk.scratch.folder, 'save.json'), '{"saveVersion":99}');
    desk.errandsRun = [];
    await desk.launch();
    await desk.quit();
    expect(desk.errandsRun).toEqual([]);
  });
});
