import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { packParcel, unpackParcel } from '../../../../shared/basics/parcel';
import { DAY, HOUR } from '../../../../shared/basics/time';
import { newGame } from '../../../../shared/game/state';
import { toExport } from '../../../../shared/save/format';
import { readImport, readSave } from '../../../../shared/save/read';
import { withAction } from '../../../../shared/sync/lineage';
import { releasedText } from '../../../fixtures/released';
import { busyGame, START } from '../../game/games';
import { deedsIn, failure, Household } from './household';

/** Two computers that are level, on a game with one deed in it. */
async function pair(game = newGame(START, 1)) {
  const home = new Household();
  const desk = await home.add(game);
  const laptop = await home.add();
  desk.play();
  await home.settle();
  return { home, desk, laptop, deskFile: home.posted[0].name };
}

/** The same, after each was played without hearing from the other. */
async function parted() {
  const both = await pair();
  const [ours, theirs] = [both.desk.play(), both.laptop.play()];
  await both.home.settle();
  return { ...both, onDesk: ['deed 1', ours], onLaptop: ['deed 1', theirs] };
}

function watch({ host }) {
  const deliver = vi.fn();
  host.watch(host.subscribe(deliver), 'kitchen');
  return () => deliver.mock.calls.flatMap(([, events]) => events.map(({ event }) => event.type));
}

describe('nothing newer', () => {
  it('says nothing, and writes nothing, however long two computers sit in the tray', async () => {
    const { home, desk, laptop } = await pair(busyGame());
    const written = home.posted.length;
    await desk.tick(3, 7 * DAY);
    laptop.send('kitchen', { type: 'catchGolden' });
    laptop.send('kitchen', { type: 'click' });
    await laptop.tick(61);
    await home.settle();
    expect([desk.alerts, laptop.alerts, home.posted.length]).toEqual([[], [], written]);
  });

  it('does not count a command that was refused', async () => {
    const { desk } = await pair();
    const { lineage } = desk.host;
    expect(() => desk.send('kitchen', { type: 'buy', item: 'autoClicker' })).toRefuse();
    expect(desk.host.lineage).toEqual(lineage);
  });
});

describe('this game, further on', () => {
  it('is backed up, carried on from, and told of once, when the player next looks', async () => {
    const { home, desk, laptop } = await pair();
    desk.play();
    await home.settle();
    expect(laptop.deeds).toEqual(['deed 1', 'deed 2']);
    expect(deedsIn(laptop.backups('sync')[0])).toEqual(['deed 1']);
    const told = watch(laptop);
    await laptop.tick(2);
    expect(told().filter((type) => type === 'carriedOn')).toHaveLength(1);
    expect(laptop.alerts).toEqual([]);
  });

  it('takes over from weeks of clicks in the tray, and is paid for those weeks once', async () => {
    const game = newGame(START, 1);
    game.classic.autoClickers = 10;
    const { home, desk, laptop } = await pair(game);
    desk.play();
    await desk.quit();
    await laptop.tick(3, 7 * DAY);
    laptop.send('kitchen', { type: 'click' });
    await home.settle();
    expect(laptop.deeds).toEqual(['deed 1', 'deed 2']);
    expect(laptop.host.current().classic.donuts.toNumber()).toBe(21 * 24 * 3600 * 10);
  });

  it('carries Classic too, with no regard to the clocks', async () => {
    const home = new Household();
    const desk = await home.add(newGame(START, 1), { skew: -400 * DAY });
    const laptop = await home.add(newGame(START, 1));
    desk.send('game', { type: 'switchRules', to: 'classic' });
    for (let click = 0; click < 10; click++) desk.send('kitchen', { type: 'click' });
    desk.send('kitchen', { type: 'buy', item: 'multiplier' });
    await home.settle();
    expect(laptop.host.current()).toMatchObject({ playing: 'classic', classic: { multipliers: 1 } });
  });

  it('waits while no backup can be made, and says so', async () => {
    const { home, desk, laptop } = await pair();
    desk.play();
    laptop.scratch.disk.trouble = 'ENOSPC';
    await home.settle();
    expect([laptop.deeds, laptop.alerts]).toEqual([['deed 1'], ['syncFailing']]);
    laptop.scratch.disk.trouble = undefined;
    await home.settle();
    expect([laptop.deeds, laptop.alerts]).toEqual([['deed 1', 'deed 2'], []]);
  });

  it('is known to a computer that was off for more sittings than are remembered', async () => {
    const { home, desk, laptop } = await pair();
    await laptop.quit();
    for (let sitting = 0; sitting < 105; sitting++) {
      desk.host.amendLineage(withAction(desk.host.lineage, `sitting ${sitting}`, START));
      await desk.tick();
    }
    await desk.quit();
    await desk.launch();
    desk.play();
    await home.settle();
    await laptop.launch();
    expect([laptop.deeds.length, laptop.question, desk.question]).toEqual([2, null, null]);
    expect(desk.host.lineage.earlier).toHaveLength(100);
  });

  it('is found in this computer’s own file after its save is lost', async () => {
    const { desk } = await pair();
    desk.play();
    await desk.quit();
    fs.rmSync(desk.scratch.file);
    fs.rmSync(desk.store.backups.folder, { recursive: true, force: true });
    await desk.launch();
    expect(desk.deeds).toEqual(['deed 1', 'deed 2']);
  });

  it('is not mistaken for one that was rolled back and played as far again', async () => {
    const { home, desk, laptop } = await pair();
    desk.host.save();
    const earlier = fs.readFileSync(desk.scratch.file);
    desk.play();
    await home.settle();
    fs.writeFileSync(desk.scratch.file, earlier);
    desk.outage = failure('ENOENT');
    await desk.launch();
    desk.play();
    desk.play();
    desk.outage = undefined;
    await home.settle();
    expect([laptop.deeds, laptop.alerts]).toEqual([['deed 1', 'deed 2'], ['syncQuestion']]);
  });
});

describe('two games', () => {
  it.each(['ours', 'theirs'])('asks on both, and one answer of %s settles both', async (keep) => {
    const { home, desk, laptop, onDesk, onLaptop } = await parted();
    expect([desk.deeds, laptop.deeds]).toEqual([onDesk, onLaptop]);
    expect([desk.alerts, laptop.alerts]).toEqual([['syncQuestion'], ['syncQuestion']]);
    await desk.answer(keep);
    const [chosen, other] = keep === 'ours' ? [onDesk, onLaptop] : [onLaptop, onDesk];
    expect(desk.backups('unchosen').map(deedsIn)).toEqual([other]);
    await desk.launch();
    expect(desk.question).toBeNull();
    await home.settle();
    expect([desk.deeds, laptop.deeds]).toEqual([chosen, chosen]);
    expect(laptop.alerts).toEqual(keep === 'ours' ? ['chosenElsewhere'] : []);
    expect(laptop.backups('unchosen').map(deedsIn)).toEqual(keep === 'ours' ? [other] : []);
  });

  it('asks no more if both give the same answer, and once more if they differ', async () => {
    const agreed = await parted();
    await agreed.desk.answer('ours');
    await agreed.laptop.answer('theirs');
    await agreed.home.settle();
    expect([agreed.desk.alerts, agreed.laptop.alerts]).toEqual([[], []]);

    const { home, desk, laptop, onLaptop } = await parted();
    await desk.answer('ours');
    await laptop.answer('ours');
    await home.settle();
    await laptop.answer('ours');
    await home.settle();
    expect([desk.deeds, desk.question, laptop.question]).toEqual([onLaptop, null, null]);
  });

  it('takes no answer about a game that has moved on, or that cannot be backed up', async () => {
    const { home, desk, laptop, onDesk } = await parted();
    const { id } = desk.question;
    laptop.play();
    await home.settle();
    expect(() => desk.sync.answer(id, 'ours')).toRefuse('questionChanged');
    desk.scratch.disk.trouble = 'ENOSPC';
    for (const keep of ['ours', 'theirs'])
      expect(() => desk.sync.answer(desk.question.id, keep)).toRefuse('notBackedUp');
    expect(desk.deeds).toEqual(onDesk);
  });

  it('compares both as they would be now', async () => {
    const { home, desk, laptop } = await pair(busyGame());
    desk.send('kitchen', { type: 'setBulk', bulk: 100 });
    laptop.send('kitchen', { type: 'buy', item: 'autoClicker' });
    await laptop.quit();
    await desk.tick(1, HOUR);
    await home.settle();
    expect(desk.question.figures.slice(0, 2)).toMatchObject([{ ahead: 'theirs' }, { ahead: 'theirs' }]);
  });

  it('does not take the game that was not chosen for the save, when that is damaged', async () => {
    const { desk, onDesk } = await parted();
    desk.store.backUp(desk.host.current(), 'recent');
    await desk.answer('ours');
    fs.writeFileSync(desk.scratch.file, '{');
    desk.outage = failure('ENOENT');
    await desk.launch();
    expect(desk.deeds).toEqual(onDesk);
  });

  it('leaves a running shift alone, and asks when it is paused', async () => {
    const { home, desk, laptop } = await pair();
    laptop.play();
    desk.send('cafe', { type: 'startShift', day: 1 });
    await home.settle();
    await desk.tick(2);
    expect(desk.question).toBeNull();
    desk.send('cafe', { type: 'pause' });
    await desk.tick();
    expect(desk.question.isSameCareer).toBe(true);
    await laptop.answer('theirs');
    expect(laptop.host.current().career.cafe.shift.paused).toBe(true);
  });
});

describe('a game put in place of another', () => {
  const anotherCareer = () => readSave(releasedText('hour-1.json'));

  it.each([
    ['reset', (desk) => desk.send('game', { type: 'reset' })],
    ['import', (desk) => desk.host.replace(anotherCareer(), 'import')],
  ])('is not undone by the folder after its %s, and the other computer asks', async (_, replace) => {
    const { home, desk, laptop } = await pair();
    replace(desk);
    await home.settle();
    expect([desk.deeds.includes('deed 1'), desk.alerts]).toEqual([false, []]);
    expect([laptop.deeds, laptop.question.isSameCareer]).toEqual([['deed 1'], false]);
    await laptop.answer('ours');
    await home.settle();
    expect(desk.deeds).toEqual(['deed 1']);
  });

  it('is followed after a restore, by a computer that keeps what it had', async () => {
    const { home, desk, laptop } = await pair();
    const backup = toExport(desk.host.current());
    desk.play();
    await home.settle();
    desk.host.replace(readImport(backup), 'restore');
    await home.settle();
    expect([desk.deeds, laptop.deeds, laptop.alerts]).toEqual([['deed 1'], ['deed 1'], ['chosenElsewhere']]);
    expect(laptop.backups('unchosen').map(deedsIn)).toEqual([['deed 1', 'deed 2']]);
  });

  it('is no action when it is an export brought to a new computer', async () => {
    const { home, desk } = await pair();
    const third = await home.add();
    third.host.replace(readImport(toExport(desk.host.current())), 'import');
    desk.play();
    await home.settle();
    expect([third.deeds, third.alerts]).toEqual([['deed 1', 'deed 2'], []]);
  });

  it('knows two copies of a save from before sync for one game, and another save for another', async () => {
    const home = new Household();
    const [desk, laptop] = [await home.add(anotherCareer()), await home.add(anotherCareer())];
    const deed = desk.play();
    await home.settle();
    expect([laptop.deeds.at(-1), laptop.alerts]).toEqual([deed, []]);
    const third = await home.add(readSave(releasedText('day-3.json')));
    await home.settle();
    expect(third.alerts).toEqual(['syncQuestion']);
  });

  it('asks before a new game gives way, once a donut has been made in it', async () => {
    const { home } = await pair();
    const third = await home.add();
    third.send('kitchen', { type: 'click' });
    await home.settle();
    expect([third.deeds, third.alerts]).toEqual([[], ['syncQuestion']]);
  });
});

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
