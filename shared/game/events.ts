import type { BranchesEvent } from '../branches/events';
import type { CafeEvent } from '../cafe/events';
import type { CommissionsEvent } from '../commissions/events';
import type { DistrictsEvent } from '../districts/events';
import type { KitchenEvent } from '../kitchen/events';
import type { LandmarksEvent } from '../landmarks/events';
import type { RecipesEvent } from '../recipes/events';
import type { RegularsEvent } from '../regulars/events';
import type { TownEvent } from '../town/events';
import type { WagersEvent } from '../wagers/events';
import type { WeeksEvent } from '../weeks/events';
import type { Absence } from './absence';
import type { AchievementView } from './achievements';
import type { SystemId } from './content/systems';
import type { Destination } from './ready';

/** For the player, wherever they are. */
export type ShellEvent =
  | { type: 'achievement'; achievement: AchievementView }
  | { type: 'levelUp'; level: number; kitchenBonus: number }
  | { type: 'introduced'; system: SystemId }
  /** The player chose something in the tray, on the counter-top or in a notification. */
  | { type: 'led'; to: Destination }
  /** The game is now the one that the computer of this name left in the sync folder. */
  | { type: 'carriedOn'; from: string | null }
  | { type: 'returned'; absence: Absence };

/** Something that happened once, for the other places to answer, and for a sound or a toast. Never saved. */
export type GameEvent =
  | { place: 'kitchen'; event: KitchenEvent }
  | { place: 'cafe'; event: CafeEvent }
  | { place: 'town'; event: TownEvent }
  | { place: 'recipes'; event: RecipesEvent }
  | { place: 'regulars'; event: RegularsEvent }
  | { place: 'wagers'; event: WagersEvent }
  | { place: 'districts'; event: DistrictsEvent }
  | { place: 'weeks'; event: WeeksEvent }
  | { place: 'commissions'; event: CommissionsEvent }
  | { place: 'landmarks'; event: LandmarksEvent }
  | { place: 'branches'; event: BranchesEvent }
  | { place: 'game'; event: ShellEvent };

export type EventOf<Place extends GameEvent['place']> = Extract<GameEvent, { place: Place }>['event'];

export type Emit = (event: GameEvent) => void;

export const ignoreEvents: Emit = () => {};
