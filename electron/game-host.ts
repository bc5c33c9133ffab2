import { randomInt } from 'node:crypto';
import type { BackupReason } from '../shared/bridge';
import { absenceBetween, earningsSoFar, type Earnings } from '../shared/game/absence';
import { advanceGame } from '../shared/game/advance';
import { applyCommand, pausePlay, type Command } from '../shared/game/commands';
import type { PlaceName } from '../shared/game/content/places';
import type { Emit, GameEvent } from '../shared/game/events';
import { newGame, type Game } from '../shared/game/state';
import { viewGame, type GameView } from '../shared/game/view';
import type { Log } from './log';
import type { SaveStore } from './saves/save-store';

const TICKS_BETWEEN_IDLE_SAVES = 60;

interface Surroundings {
  now: () => number;
  store: SaveStore;
  log: Log;
  show: (view: GameView, events: GameEvent[]) => void;
}

/** Owns the running game. A command and a tick take one path: advance to now, apply, show. */
export class GameHost {
  private game: Game;
  private watching: PlaceName | null = null;
  private earningsLastSeen: Earnings;
  private events: GameEvent[] = [];
  private ticksUntilSave = 0;

  constructor(private readonly surroundings: Surroundings) {
    const now = surroundings.now();
    this.game = surroundings.store.load(now) ?? newGame(now, randomInt(2 ** 32));
    this.earningsLastSeen = earningsSoFar(this.game);
    pausePlay(this.game);
  }

  /** The game as it stands this very moment, to be read and not changed. */
  current(): Game {
    this.surviving('advance', () => advanceGame(this.game, this.surroundings.now(), this.emit));
    return this.game;
  }

  /** Called once a second. It is also the only regular writer, so saves come at most that often. */
  tick(): void {
    this.show();
    this.ticksUntilSave -= 1;
    if (this.ticksUntilSave <= 0) this.save();
  }

  command(command: Command): void {
    const game = this.current();
    this.noteAnyAbsence();
    const reason = backupReasonFor(command);
    if (reason) this.surroundings.store.backUp(game, reason);
    applyCommand(game, command, this.emit);
    this.ticksUntilSave = 0;
    this.show();
  }

  /** Swaps in an imported or restored game, which is then credited with the time since it was saved. */
  replace(game: Game, reason: BackupReason): void {
    this.surroundings.store.backUp(this.current(), reason);
    this.game = game;
    this.earningsLastSeen = earningsSoFar(game);
    pausePlay(game);
    this.save();
    this.show();
  }

  /** With `null`, nobody is looking, and no view is built. */
  watch(place: PlaceName | null): void {
    if (place !== 'cafe') pausePlay(this.game);
    this.watching = place;
    this.show();
  }

  save(): void {
    const written = this.surroundings.store.write(this.current());
    this.ticksUntilSave = written ? TICKS_BETWEEN_IDLE_SAVES : 0;
  }

  show(): void {
    const game = this.current();
    const place = this.watching;
    if (!place) return;
    this.surviving('view', () => {
      this.noteAnyAbsence();
      this.surroundings.show(viewGame(game, place), this.events.splice(0));
    });
  }

  private readonly emit: Emit = (event) => {
    if (this.watching) this.events.push(event);
  };

  /** After time away, one note takes the place of everything that happened meanwhile. */
  private noteAnyAbsence(): void {
    if (!this.watching) return;
    const earnings = earningsSoFar(this.game);
    const absence = absenceBetween(this.earningsLastSeen, earnings);
    if (absence) this.events = [{ place: 'game', event: { type: 'returned', absence } }];
    this.earningsLastSeen = earnings;
  }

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
