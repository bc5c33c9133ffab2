import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { GameHost } from '../../../../electron/game-host';
import { Computer } from '../../../../electron/sync/computer';
import { Sync } from '../../../../electron/sync/sync';
import { SECOND } from '../../../../shared/basics/time';
import { newGame } from '../../../../shared/game/state';
import { START } from '../../game/games';
import { scratchStore } from '../scratch-store';

const FOLDER = path.resolve('/cloud');

/** What the player has done in a game, by the tests' own record and not by its lineage. */
export const deedsIn = (game) => [...game.career.hintsSeen];

/** Computers with real saves and backups, each with its own view of a folder. Nothing crosses until it is delivered. */
export class Household {
  now = START;
  desks = [];
  /** Every version of every file that was ever written, oldest first. */
  posted = [];
  private deeds = 0;

  /** Adds a computer that has `game` saved, or none, and starts it. */
  async add(game?, { skew = 0, twinOf = null } = {}) {
    const desk = new Desk(this, skew);
    if (game) desk.scratch.store.write(game);
    if (twinOf) {
      const stored = JSON.parse(fs.readFileSync(path.join(twinOf.scratch.folder, 'computer.json'), 'utf8'));
      const home = stored.home.replace(twinOf.scratch.folder, desk.scratch.folder);
      desk.scratch.writeJson(path.join(desk.scratch.folder, 'computer.json'), { ...stored, home });
    }
    this.desks.push(desk);
    await desk.launch();
    return desk;
  }

  nextDeed() {
    return `deed ${++this.deeds}`;
  }

  /** The service catches up, and every running game reads the folder, until nothing more is written. */
  async settle() {
    for (let round = 0; round < 12; round++) {
      const before = this.posted.length;
      for (const desk of this.desks) for (const { name, text } of this.posted) desk.files.set(name, text);
      for (const desk of this.desks) await desk.sync?.read();
      if (this.posted.length === before) return;
    }
    throw new Error('The computers never stop writing');
  }
}

class Desk {
  scratch = scratchStore();
  /** The folder as this computer has it. An Error is a file that cannot be read, and a promise one that hangs. */
  files = new Map();
  /** Stands in for the answer to every errand while it is set. */
  outage;
  errandsRun = [];
  host;
  store;
  sync;

  constructor(
    private readonly household,
    private readonly skew,
  ) {}

  get deeds() {
    return deedsIn(this.host.current());
  }

  get question() {
    return this.sync.view.question;
  }

  get alerts() {
    return [...this.store.alerts, ...this.sync.alerts].map(({ id }) => id);
  }

  /** The games in the backups made for `reason`, newest first. */
  backups(reason) {
    const { backups } = this.store;
    return backups.list().flatMap((each) => (each.reason === reason ? backups.open(each.name) : []));
  }

  async launch() {
    const { folder, writeJson, log, open } = this.scratch;
    const now = () => this.household.now + this.skew;
    this.store = open();
    this.host = new GameHost({ now, store: this.store, log });
    const computer = new Computer(folder, writeJson, log);
    this.sync = new Sync(FOLDER, {
      now,
      host: this.host,
      store: this.store,
      computer,
      log,
      errands: this.errands,
    });
    await this.sync.read();
  }

  async quit() {
    this.host.save();
    await this.sync.write();
    this.sync = undefined;
  }

  /** One action, which leaves a record of itself in the game. */
  play() {
    const deed = this.household.nextDeed();
    this.send('kitchen', { type: 'setBulk', bulk: 10 });
    this.host.current().career.hintsSeen.push(deed);
    return deed;
  }

  send(place, action) {
    this.host.command({ place, action });
  }

  async answer(keep) {
    this.sync.answer(this.question.id, keep);
    await nextTurn();
  }

  async tick(count = 1, gap = SECOND) {
    for (let tick = 0; tick < count; tick++) {
      this.household.now += gap;
      this.host.tick();
      this.sync.tick();
      await nextTurn();
    }
  }

  private readonly errands = {
    list: () => this.run('list', () => [...this.files.keys()]),
    sizeOf: (file) => this.run('sizeOf', async () => (await this.contents(file)).length),
    read: (file) => this.run('read', () => this.contents(file)),
    write: (file, text) =>
      this.run('write', () => {
        this.files.set(path.basename(file), text);
        this.household.posted.push({ from: this, name: path.basename(file), text });
      }),
  };

  private async run(name, errand) {
    this.errandsRun.push(name);
    if (this.outage instanceof Error) throw this.outage;
    await this.outage;
    return errand();
  }

  private async contents(file) {
    const found = (await this.files.get(path.basename(file))) ?? failure('ENOENT');
    if (found instanceof Error) throw found;
    return Buffer.from(found);
  }
}

/** Two computers that are level, on a game with one deed in it. */
export async function pair(game = newGame(START, 1)) {
  const home = new Household();
  const desk = await home.add(game);
  const laptop = await home.add();
  desk.play();
  await home.settle();
  return { home, desk, laptop, deskFile: home.posted[0].name };
}

/** The same, after each was played without hearing from the other. */
export async function parted() {
  const both = await pair();
  const [ours, theirs] = [both.desk.play(), both.laptop.play()];
  await both.home.settle();
  return { ...both, onDesk: ['deed 1', ours], onLaptop: ['deed 1', theirs] };
}

export function failure(code) {
  return Object.assign(new Error(code), { code });
}
