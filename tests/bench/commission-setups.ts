import type { CommissionsAction } from '../../shared/commissions/actions';
import { PUZZLES } from '../../shared/commissions/content/puzzles';
import { COMMISSION_IDS, type CommissionId } from '../../shared/commissions/content/vales';
import { firstLayout, lotsOf, withPieceAt } from '../../shared/commissions/placing';
import { meet } from '../../shared/game/introductions';
import type { Game } from '../../shared/game/state';
import type { SetupOfEach } from './setups';

/** The one with the most buildings. */
const village = 'thrice-over';
const piece = PUZZLES[village].pieces.length - 1;
const lastLot = lotsOf(PUZZLES[village]).at(-1)!;

function anyFinishedLayout(id: CommissionId) {
  const puzzle = PUZZLES[id];
  const first = firstLayout(puzzle);
  return lotsOf(puzzle)
    .slice(0, puzzle.pieces.length - first.length)
    .reduce((layout, lot) => withPieceAt(puzzle, layout, layout.length, lot), first);
}

/** Every village has a finished layout, and has yet to give its medals. */
function finishAll({ career }: Game) {
  meet(career, 'commissions');
  const { layouts, bests } = career.commissions!;
  for (const id of COMMISSION_IDS) layouts[id] = bests[id] = anyFinishedLayout(id);
  return { village } as const;
}

export const holdBuilding = (game: Game) => ({ ...finishAll(game), piece, held: true, over: lastLot });

export const COMMISSIONS_COMMANDS: SetupOfEach<CommissionsAction> = {
  place: (game) => ({ ...finishAll(game), piece, ...lastLot }),
  takeBack: (game) => ({ ...finishAll(game), piece }),
  seat: (game) => ({ ...finishAll(game), worker: 0, piece, slot: 0 }),
  bench: (game) => ({ ...finishAll(game), worker: 0 }),
  startAgain: finishAll,
  restoreBest: finishAll,
  askHint: finishAll,
};
