import type { CafeEvent } from '../cafe/links';
import type { KitchenEvent } from '../kitchen/links';
import type { TownEvent } from '../town/links';
import type { Absence } from './absence';
import type { AchievementView } from './achievements';

/** News for the player wherever they are. */
export type ShellEvent =
  | { type: 'achievement'; achievement: AchievementView }
  | { type: 'levelUp'; level: number; kitchenBonus: number }
  | { type: 'returned'; absence: Absence };

/** Something that happened once, for a sound or a toast. Never saved, and safe to miss. */
export type GameEvent =
  | { place: 'kitchen'; event: KitchenEvent }
  | { place: 'cafe'; event: CafeEvent }
  | { place: 'town'; event: TownEvent }
  | { place: 'game'; event: ShellEvent };

export type Emit = (event: GameEvent) => void;

export const ignoreEvents: Emit = () => {};
