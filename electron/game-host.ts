import { randomInt } from 'node:crypto';
import type { BackupReason } from '../shared/bridge';
import { earningsSoFar, type Earnings } from '../shared/game/absence';
import { advanceGame } from '../shared/game/advance';
import { applyBestSeating, applyCommand, isFrame, pausePlay, type Command } from '../shared/game/commands';
import type { PlaceName } from '../shared/game/content/places';
import type { Emit } from '../shared/game/events';
import { introduceNext } from '../shared/game/introductions';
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
  private openingEarnings: Earnings;
  private readonly subscriptions: Subscription[] = [];
  private ticksUntilSave = 0;

  constructor(private readonly surroundings: Surroundings) {
    const now = surroundings.now();
    this.game = surroundings.store.load(now) ?? newGame(now, randomInt(2 ** 32));
    this.openingEarnings = earningsSoFar(this.game);
    pausePlay(this.game);
  }

  /** The game as it stands this very moment, to be read and not changed. */
  current(): Game {
    this.surviving('advance', () => advanceGame(this.game, this.surroundings.now(), this.emit));
    return this.game;
  }

  /** Called once a second. It is also the only regular writer, so saves come at most that often. */
  tick(): void {
    if (this.subscriptions.some(({ watching }) => watching)) introduceNext(this.readyForChange(), this.emit);
    this.show();
    this.ticksUntilSave -= 1;
    if (this.ticksUntilSave <= 0) this.save();
  }

  command(command: Command): void {
    const game = this.readyForChange();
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
    if (!applyBestSeating(this.readyForChange(), seating, this.emit)) return false;
    this.ticksUntilSave = 0;
    this.show();
    return true;
  }

  /** Swaps in an imported or restored game, which is then credited with the time since it was saved. */
  replace(game: Game, reason: BackupReason): void {
    this.surroundings.store.backUp(this.current(), reason);
    this.game = game;
    this.openingEarnings = earningsSoFar(game);
    for (const each of this.subscriptions) each.startAgainFrom(this.openingEarnings);
    pausePlay(game);
    this.save();
    this.show();
  }

  save(): void {
    const written = this.surroundings.store.write(this.current());
    this.ticksUntilSave = written ? TICKS_BETWEEN_IDLE_SAVES : 0;
  }

  subscribe(deliver: Deliver): Subscription {
    const subscription = new Subscription(deliver, this.openingEarnings);
    this.subscriptions.push(subscription);
    return subscription;
  }

  watch(subscription: Subscription, place: PlaceName | null): void {
    subscription.watch(place);
    if (!this.subscriptions.some(({ watching }) => watching === 'cafe')) pausePlay(this.game);
    const game = this.current();
    this.surviving('view', () => subscription.show(game));
  }

  show(): void {
    const game = this.current();
    this.showEach((each) => each.show(game));
  }

  private showEach(show: (subscription: Subscription) => void): void {
    for (const each of this.subscriptions) this.surviving('view', () => show(each));
  }

  /** An away note is settled first, or it would count the change and swallow its events. */
  private readyForChange(): Game {
    const game = this.current();
    for (const each of this.subscriptions) each.noteAnyAbsence(game);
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
