import { randomInt } from 'node:crypto';
import type { BackupReason, Watched } from '../shared/bridge';
import { advanceUnseen, endAbsence } from '../shared/game/absence';
import { applyBestSeating, applyCommand, isFrame, pausePlay, type Command } from '../shared/game/commands';
import type { Emit, ShellEvent } from '../shared/game/events';
import { introduceNext } from '../shared/game/introductions';
import { countNotices } from '../shared/game/notices';
import type { ReadyItem } from '../shared/game/ready';
import { newGame, type Game } from '../shared/game/state';
import { inPlaceOf, newLineage, withAction, type Lineage } from '../shared/sync/lineage';
import { isBlank } from '../shared/sync/standing';
import { isAction } from '../shared/sync/what-counts';
import type { Seating } from '../shared/town/assignment/seating';
import type { Log } from './log';
import { randomId } from './random-id';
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
  /** What was waiting already when the game was saved, and so is no news. */
  readonly noticesAsSaved: number[];
  private game: Game;
  private readonly subscriptions: Subscription[] = [];
  private ticksUntilSave = 0;
  private ticks = 0;
  /** Names the actions since this game was opened. It is never used again, so no two actions are taken for one. */
  private sitting = randomId();
  private untold: ShellEvent | undefined;

  constructor(private readonly surroundings: Surroundings) {
    const now = surroundings.now();
    this.game = surroundings.store.load(now) ?? newGame(now, randomInt(2 ** 32));
    pausePlay(this.game);
    this.noticesAsSaved = countNotices(this.game);
  }

  /** The game as it stands this very moment, to be read and not changed. */
  current(): Game {
    this.surviving('advance', () => advanceUnseen(this.game, this.surroundings.now(), this.emit));
    return this.game;
  }

  get lineage(): Lineage {
    return this.game.lineage;
  }

  get isShiftRunning(): boolean {
    return this.game.career.cafe.shift?.paused === false;
  }

  /** Called once a second, and gives the game as it then stands. Saves come at most that often. */
  tick(): Game {
    const game = this.seen();
    this.introduce(game);
    // A frame is most of what the counter-top costs, so when it is alone it gets every other tick.
    this.ticks += 1;
    if (this.isWatched || this.ticks % 2 === 0) this.showEach((each) => each.show(game));
    this.ticksUntilSave -= 1;
    if (this.ticksUntilSave <= 0) this.save();
    return game;
  }

  command(command: Command): void {
    const game = this.seen();
    const reason = backupReasonFor(command);
    if (reason) this.surroundings.store.backUp(game, reason);
    applyCommand(game, command, this.emit);
    if (reason === 'reset' && game.playing === 'career') {
      this.sitting = randomId();
      game.lineage = inPlaceOf(newLineage(randomId()), game.lineage);
    }
    if (isAction(command)) this.noteAction();
    this.ticksUntilSave = 0;
    // The frame that ends a shift pays for it, which shows everywhere.
    if (isFrame(command) && game.career.cafe.shift) this.showEach((each) => each.showFrame(game));
    else this.showEach((each) => each.show(game));
  }

  /** Finishes a seating of workers. False, with nothing changed, if the Town has changed since the search began. */
  seat(seating: Seating): boolean {
    if (!applyBestSeating(this.seen(), seating, this.emit)) return false;
    this.noteAction();
    this.ticksUntilSave = 0;
    this.show();
    return true;
  }

  /** Swaps in an imported or restored game. That is an action, or a sync folder would bring back the game it replaced. */
  replace(game: Game, reason: BackupReason): void {
    const outgoing = this.current();
    const lineage = withAction(inPlaceOf(game.lineage, outgoing.lineage), randomId(), outgoing.advancedTo);
    this.carryOn(isBlank(outgoing) ? game : { ...game, lineage }, reason);
  }

  /** Backs up the running game and goes on with another, which is credited with the time since it was saved. */
  carryOn(game: Game, reason: BackupReason): void {
    this.surroundings.store.backUp(this.current(), reason);
    this.game = game;
    this.sitting = randomId();
    this.untold = undefined;
    for (const each of this.subscriptions) each.startAgain();
    pausePlay(game);
    this.save();
    this.show();
  }

  /** For what has been learnt of other games. The latest action stays as it is. */
  amendLineage(lineage: Lineage): void {
    this.game.lineage = lineage;
  }

  /** Tells the player now, or when they next look. */
  announce(event: ShellEvent): void {
    this.untold = event;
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
    const game = this.seen();
    // The player may have come for something new, which cannot be opened until it is met.
    if (subscription.sought) this.introduce(game);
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

  /** Whether one of the places is on screen. */
  private get isWatched(): boolean {
    return this.subscriptions.some(({ watching }) => watching);
  }

  private introduce(game: Game): void {
    if (this.isWatched) this.surviving('introduction', () => introduceNext(game, this.emit));
  }

  private noteAction(): void {
    this.game.lineage = withAction(this.game.lineage, this.sitting, this.game.advancedTo);
  }

  private showEach(show: (subscription: Subscription) => void): void {
    for (const each of this.subscriptions) this.surviving('view', () => show(each));
  }

  /** The current game, with any absence ended if somebody is looking. Before a change, or the note would swallow its events. */
  private seen(): Game {
    const game = this.current();
    if (!this.isWatched) return game;
    const absence = endAbsence(game);
    if (absence) for (const each of this.subscriptions) each.noteAbsence(absence);
    if (this.untold) this.emit({ place: 'game', event: this.untold });
    this.untold = undefined;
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
  if (action.type === 'openBranch') return 'branch';
  return action.type === 'reset' || action.type === 'retire' ? action.type : undefined;
}
