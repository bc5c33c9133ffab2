import fs from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { DAY, HOUR } from '../../../../shared/basics/time';
import { newGame } from '../../../../shared/game/state';
import { toExport } from '../../../../shared/save/format';
import { readImport, readSave } from '../../../../shared/save/read';
import { withAction } from '../../../../shared/sync/lineage';
import { releasedText } from '../../../fixtures/released';
import { busyGame, START } from '../../game/games';
import { deedsIn, failure, Household, pair, parted } from './household';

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
