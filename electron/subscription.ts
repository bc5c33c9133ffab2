import type { Absence } from '../shared/game/absence';
import type { PlaceName } from '../shared/game/content/places';
import type { GameEvent } from '../shared/game/events';
import type { Game } from '../shared/game/state';
import type { ScreenRequest } from '../shared/game/system-screens';
import { viewFrame, viewGame, type GameView } from '../shared/game/view';

export type Deliver = (view: GameView, events: GameEvent[]) => void;

/** What one window watches, and what it has yet to be told. */
export class Subscription {
  private place: PlaceName | null = null;
  /** The system's screen that is open over the place. */
  opened: ScreenRequest | null = null;
  private latestView: GameView | undefined;
  private events: GameEvent[] = [];

  constructor(private readonly deliver: Deliver) {}

  get watching(): PlaceName | null {
    return this.place;
  }

  /** With `null`, nobody is looking: no view is built and no event is kept. */
  watch(place: PlaceName | null): void {
    this.place = place;
    this.latestView = undefined;
  }

  /** Another game has taken the place of the one that it was watching. */
  startAgain(): void {
    this.latestView = undefined;
  }

  tell(event: GameEvent): void {
    if (this.place) this.events.push(event);
  }

  /** After time away, one note takes the place of everything that happened meanwhile. */
  noteAbsence(absence: Absence): void {
    if (this.place) this.events = [{ place: 'game', event: { type: 'returned', absence } }];
  }

  show(game: Game): void {
    if (!this.place) return;
    this.send(viewGame(game, this.place, this.opened));
  }

  /** Only the Café is redrawn for a frame of its shift. A window on another place waits for the tick. */
  showFrame(game: Game): void {
    if (this.place !== 'cafe') return;
    if (this.latestView) this.send(viewFrame(game, this.latestView));
    else this.show(game);
  }

  private send(view: GameView): void {
    this.latestView = view;
    this.deliver(view, this.events.splice(0));
  }
}
