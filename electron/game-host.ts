import { randomInt } from 'node:crypto';
import type { BackupReason, Watched } from '../shared/bridge';
import { advanceUnseen, endAbsence } from '../shared/game/absence';
import { applyBestSeating, applyCommand, isFrame, pausePlay, type Command } from '../shared/game/commands';
import type { Emit } from '../shared/game/events';
import { introduceNext } from '../shared/game/introductions';
import type { ReadyItem } from '../shared/game/ready';
import { newGame, type Game } from '../shared/game/state';
import type { Seating } from '../shared/town/assignment/seating';
import type { Log } from './log';
import type { SaveStore } from './saves/save-store';
import { Subscription, type Deliver } from './subscription';

const TICKS_BETWEEN_IDLE_SAVES = 60;

interface Surroundings {
  now: () => number;
  store: SaveStore;
  log: Log;
}

/** Owns the running game. A command and a tick take one path: advance to now, apply, show. */
export class GameHost {
  private game: Game;
  private readonly subscriptions: Subscription[] = [];
  private ticksUntilSave = 0;

  constructor(private readonly surroundings: Surroundings) {
    const now = surroundings.now();
    this.game = surroundings.store.load(now) ?? newGame(now, randomInt(2 ** 32));
    pausePlay(this.game);
  }

  /** The game as it stands this very moment, to be read and not changed. */
  current(): Game {
    this.surviving('advance', () => advanceUnseen(this.game, this.surroundings.now(), this.emit));
    return this.game;
  }

  /** Called once a second. It is also the only regular writer, so saves come at most that often. */
  tick(): void {
    this.introduce();
    this.show();
    this.ticksUntilSave -= 1;
    if (this.ticksUntilSave <= 0) this.save();
  }

  command(command: Command): void {
    const game = this.seen();
    const reason = backupReasonFor(command);
    if (reason) this.surroundings.store.backUp(game, reason);
    applyCommand(game, command, this.emit);
    this.ticksUntilSave = 0;
    // The frame that ends a shift pays for it, which shows everywhere.
    if (isFrame(command) && game.career.cafe.shift) this.showEach((each) => each.showFrame(game));
    else this.showEach((each) => each.show(game));
  }

  /** Finishes a Best assignment. False, with nothing changed, if the Town has changed since the search began. */
  seat(seating: Seating): boolean {
    if (!applyBestSeating(this.seen(), seating, this.emit)) return false;
    this.ticksUntilSave = 0;
    this.show();
    return true;
  }

  /** Swaps in an imported or restored game, which is then credited with the time since it was saved. */
  replace(game: Game, reason: BackupReason): void {
    this.surroundings.store.backUp(this.current(), reason);
    this.game = game;
    for (const each of this.subscriptions) each.startAgain();
    pausePlay(game);
    this.save();
    this.show();
  }

  save(): void {
    const written = this.surroundings.store.write(this.current());
    this.ticksUntilSave = written ? TICKS_BETWEEN_IDLE_SAVES : 0;
  }

  subscribe(deliver: Deliver): Subscription {
    const subscription = new Subscription(deliver);
    this.subscriptions.push(subscription);
    return subscription;
  }

  watch(subscription: Subscription, place: Watched | null): void {
    // Coming back, the player need not wait a minute to hear of a save that they have copied in.
    if (place && !subscription.watching && this.surroundings.store.holdsStranger()) this.ticksUntilSave = 0;
    subscription.watch(place);
    if (!this.subscriptions.some(({ watching }) => watching === 'cafe')) pausePlay(this.game);
    // The player may have come for something new, which cannot be opened until it is met.
    if (subscription.sought) this.introduce();
    const game = this.seen();
    this.surviving('view', () => subscription.show(game));
  }

  /** Takes a window to something that is ready: at once, or as soon as it is showing. */
  lead(subscription: Subscription, item: ReadyItem): void {
    subscription.sought = item;
    if (subscription.watching) this.watch(subscription, subscription.watching);
  }

  show(): void {
    const game = this.seen();
    this.showEach((each) => each.show(game));
  }

  private introduce(): void {
    if (this.subscriptions.some(({ watching }) => watching))
      this.surviving('introduction', () => introduceNext(this.seen(), this.emit));
  }

  private showEach(show: (subscription: Subscription) => void): void {
    for (const each of this.subscriptions) this.surviving('view', () => show(each));
  }

  /** The current game, with any absence ended if somebody is looking. Before a change, or the note would swallow its events. */
  private seen(): Game {
    const game = this.current();
    const absence = this.subscriptions.some(({ watching }) => watching) && endAbsence(game);
    if (absence) for (const each of this.subscriptions) each.noteAbsence(absence);
    return game;
  }

  private readonly emit: Emit = (event) => {
    for (const each of this.subscriptions) each.tell(event);
  };

  /** A bug in one step is logged, and the next step still runs. */
  private surviving(step: string, run: () => void): void {
    try {
      run();
    } catch (error) {
      this.surroundings.log.error(`The ${step} step failed:`, error);
    }
  }
}

function backupReasonFor({ action }: Command): BackupReason | undefined {
  return action.type === 'reset' || action.type === 'retire' ? action.type : undefined;
}
