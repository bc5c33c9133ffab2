import type { Watched } from '../shared/bridge';
import type { Absence } from '../shared/game/absence';
import type { PlaceName } from '../shared/game/content/places';
import { viewCounterTop, type CounterTopView } from '../shared/game/counter-top';
import type { GameEvent } from '../shared/game/events';
import type { ReadyItem } from '../shared/game/ready';
import type { Game } from '../shared/game/state';
import type { ScreenRequest } from '../shared/game/system-screens';
import { viewFrame, viewGame, type GameView } from '../shared/game/view';
import { destinationOf } from '../shared/game/waiting';

export type Deliver = (view: GameView | CounterTopView, events: GameEvent[]) => void;

/** What one window watches, and what it has yet to be told. */
export class Subscription {
  private watched: Watched | null = null;
  /** The system's screen that is open over the place. */
  opened: ScreenRequest | null = null;
  /** What the player chose outside this window, to be opened with its next view. */
  sought: ReadyItem | null = null;
  private latestView: GameView | undefined;
  private events: GameEvent[] = [];

  constructor(private readonly deliver: Deliver) {}

  /** The counter-top is no place: a player who has only that in view is away, and meets nothing new. */
  get watching(): PlaceName | null {
    return this.watched === 'counterTop' ? null : this.watched;
  }

  /** With `null`, nobody is looking: no view is built and no event is kept. */
  watch(watched: Watched | null): void {
    this.watched = watched;
    this.latestView = undefined;
  }

  /** Another game has taken the place of the one that it was watching. */
  startAgain(): void {
    this.latestView = undefined;
  }

  tell(event: GameEvent): void {
    if (this.watched) this.events.push(event);
  }

  /** After time away, one note takes the place of everything that happened meanwhile. */
  noteAbsence(absence: Absence): void {
    if (this.watching) this.events = [{ place: 'game', event: { type: 'returned', absence } }];
  }

  show(game: Game): void {
    if (!this.watched) return;
    if (this.watched === 'counterTop') return this.deliver(viewCounterTop(game), this.events.splice(0));
    if (this.sought && game.playing === 'career')
      this.tell({ place: 'game', event: { type: 'led', to: destinationOf(game.career, this.sought) } });
    this.sought = null;
    this.send(viewGame(game, this.watched, this.opened));
  }

  /** Only the Café is redrawn for a frame of its shift. A window on another place waits for the tick. */
  showFrame(game: Game): void {
    if (this.watched !== 'cafe') return;
    if (this.latestView) this.send(viewFrame(game, this.latestView));
    else this.show(game);
  }

  private send(view: GameView): void {
    this.latestView = view;
    this.deliver(view, this.events.splice(0));
  }
}
