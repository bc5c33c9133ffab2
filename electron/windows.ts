import type { ReadyItem } from '../shared/game/ready';
import type { CounterTopWindow } from './counter-top-window';
import type { GameHost } from './game-host';
import type { Page } from './page';
import type { GameWindow } from './window';

/** The game's two windows, for whatever opens them from outside: the tray, a notification, each other. */
export class Windows {
  constructor(
    readonly game: GameWindow,
    readonly counterTop: CounterTopWindow,
    private readonly gamePage: Page,
    private readonly host: GameHost,
  ) {}

  get haveFocus(): boolean {
    return this.game.isFocused || this.counterTop.isFocused;
  }

  openGame(at?: ReadyItem | null): void {
    this.game.open();
    if (at) this.host.lead(this.gamePage.subscription, at);
  }
}
