import type { CommissionsAction } from '../../shared/commissions/actions';
import type { BoardView } from '../../shared/commissions/board-view';
import type { Puzzle } from '../../shared/commissions/content/puzzle';
import type { Look } from '../../shared/commissions/look';
import type { CommissionsView, VillageView } from '../../shared/commissions/view';

type WithoutVillage<Action> = Action extends unknown ? Omit<Action, 'village'> : never;

/** What the parts of a village's screen may ask of it. */
export interface Controls {
  /** Looks at something else in the same village. */
  look: (look: Omit<Look, 'village'>) => void;
  /** Picks a building up, and gives the keyboard to the map. */
  hold: (piece: number) => void;
  send: (action: WithoutVillage<CommissionsAction>) => void;
}

/** All that those parts draw from. */
export interface Sheet extends BoardView, VillageView, Pick<CommissionsView, 'gifts'> {
  puzzle: Puzzle;
}
