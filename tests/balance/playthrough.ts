import { SECOND } from '../../shared/basics/time';
import { advanceGame } from '../../shared/game/advance';
import { applyCommand, type Command } from '../../shared/game/commands';
import { kitchenContext } from '../../shared/game/context';
import { ignoreEvents } from '../../shared/game/events';
import { introduceNext } from '../../shared/game/introductions';
import { newGame, type Game } from '../../shared/game/state';
import { viewScreen, type RequestFor, type ScreenName, type ViewOf } from '../../shared/game/system-screens';
import type { KitchenAction } from '../../shared/kitchen/actions';
import { viewKitchen } from '../../shared/kitchen/view';
import type { CareerView, CoreView } from '../../shared/kitchen/views/types';

export type Sight = CoreView & CareerView;

/** Takes notes on a simulated player, and changes nothing. */
export interface Watcher {
  /** The player has looked at the Kitchen. */
  onLook?(sight: Sight, play: Playthrough): void;
  /** Fred is about to retire. */
  onRetiring?(sight: Sight, play: Playthrough): void;
  /** A casual visit has ended, with these kinds of decision made in it. */
  onVisit?(decisions: ReadonlySet<string>, play: Playthrough): void;
  /** A command has been applied, or time has passed. */
  onChange?(play: Playthrough): void;
}

/** A real game with a clock of its own, which starts at 0. Simulated players reach it only through this. */
export class Playthrough {
  readonly game: Game;
  #end: number;
  readonly #watchers: Watcher[];

  /** `start` is a new game's seed, or a game to go on with. */
  constructor(start: number | Game, duration: number, watchers: Watcher[]) {
    this.game = typeof start === 'number' ? newGame(0, start) : Object.assign(start, { advancedTo: 0 });
    this.#end = duration;
    this.#watchers = watchers;
    if (this.game.playing === 'classic')
      this.send({ place: 'game', action: { type: 'switchRules', to: 'career' } });
    if (this.game.career.cafe.shift) this.send({ place: 'cafe', action: { type: 'abandonShift' } });
    for (const watcher of watchers) watcher.onChange?.(this);
  }

  get now(): number {
    return this.game.advancedTo;
  }

  get seconds(): number {
    return this.now / SECOND;
  }

  get isOver(): boolean {
    return this.now >= this.#end;
  }

  /** Ends the game early. */
  stop(): void {
    this.#end = this.now;
  }

  wait(ms: number): void {
    advanceGame(this.game, Math.min(this.now + ms, this.#end), ignoreEvents);
    for (const watcher of this.#watchers) watcher.onChange?.(this);
  }

  send(command: Command): void {
    applyCommand(this.game, command, ignoreEvents);
    for (const watcher of this.#watchers) watcher.onChange?.(this);
  }

  cook(action: KitchenAction): void {
    this.send({ place: 'kitchen', action });
  }

  retire(sight: Sight): void {
    for (const watcher of this.#watchers) watcher.onRetiring?.(sight, this);
    this.cook({ type: 'retire' });
  }

  endVisit(decisions: string[]): void {
    for (const watcher of this.#watchers) watcher.onVisit?.(new Set(decisions), this);
  }

  /** What a system's screen would show: null until it has been met. */
  open<Name extends ScreenName>(request: RequestFor<Name> & { screen: Name }): ViewOf<Name> | null {
    return viewScreen(this.game.career, request).view as ViewOf<Name> | null;
  }

  /** What the Kitchen's screen would show. */
  look(): Sight {
    const { career } = this.game;
    introduceNext(this.game, ignoreEvents);
    // No simulated player reads the countdowns, which would take most of a run's time.
    const view = viewKitchen(career.kitchen, kitchenContext(career, ignoreEvents), () => 'afterSavings');
    const sight = Object.assign(view.career, view.core);
    for (const watcher of this.#watchers) watcher.onLook?.(sight, this);
    return sight;
  }
}

export function offersIn({ autoClickers, multipliers, oven, machines, upgrades }: Sight) {
  return [autoClickers, multipliers, oven, ...machines, ...upgrades];
}
