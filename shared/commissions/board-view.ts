import { dequal } from 'dequal/lite';
import type { Slot } from '../town/content/roles';
import { findAt, type Lot } from '../town/lots';
import { scoreAndExplain, type Explanation } from '../town/scoring/explain';
import { scoreTown, slotAt } from '../town/scoring/score';
import type { BuildingView } from '../town/views/buildings';
import type { Puzzle } from './content/puzzle';
import { PUZZLES } from './content/puzzles';
import type { CommissionId } from './content/vales';
import type { Look } from './look';
import { lotsOf, withPieceAt } from './placing';
import { measure, scoreOf, shareOf, workplacesOf } from './scoring';
import { benchOf, isOpen, skillAt, withWorkerBenched, withWorkerIn, type Seat } from './seating';
import type { Layout } from './state';

/** Its `id` is one more than its piece, as the Town's buildings count from 1. */
export interface PieceView extends BuildingView {
  piece: number;
  /** What it gives towards the goal. */
  share: number;
}

interface Standing {
  score: number;
  buildings: PieceView[];
}

/** Every `change` is to the village's score. */
export interface SeatView {
  needs: Slot;
  isOpen: boolean;
  worker: { index: number; skill: number; changeIfBenched: number } | null;
}

export interface Candidate {
  worker: number;
  /** The piece that they work in now. */
  post: number | null;
  change: number;
}

export interface BoardView {
  village: CommissionId;
  /** What this is the view of, so that a screen never draws one look with another's figures. */
  look: Look;
  now: Standing;
  inHand: number[];
  bench: number[];
  /** With the held building put down. */
  preview: Standing | null;
  /** Where the held building could go. */
  lots: (Lot & { change: number })[];
  /** As previewed, if it is. Null while it is only in the hand. */
  subject: (Explanation & { building: PieceView; seats: SeatView[] }) | null;
  /** For the slot being filled, best first. */
  candidates: Candidate[];
}

/** A look that no longer fits, as one may for a moment after a change, shows less. */
export function viewBoard(village: CommissionId, layout: Layout, look: Look): BoardView {
  const puzzle = PUZZLES[village];
  const { piece, held, over, slot } = look;
  const now = standingOf(puzzle, layout);
  const isPlaced = (one: number) => layout.some((placement) => placement.piece === one);

  // Only a building that is on the map already changes places with another.
  const moves =
    held && piece !== undefined && puzzle.pieces[piece]?.fixedAt === null
      ? lotsOf(puzzle)
          .filter((lot) => isPlaced(piece) || !findAt(layout, lot))
          .map((lot) => ({ ...lot, after: withPieceAt(puzzle, layout, piece, lot) }))
      : [];
  const previewed = over && findAt(moves, over)?.after;
  const preview = previewed ? standingOf(puzzle, previewed) : null;
  return {
    village,
    look: { piece, held, over, slot },
    now,
    inHand: [...puzzle.pieces.keys()].filter((one) => !isPlaced(one)),
    bench: benchOf(puzzle, layout),
    preview,
    lots: moves.map(({ x, y, after }) => ({ x, y, change: scoreOf(puzzle, after) - now.score })),
    subject: explain(puzzle, previewed ?? layout, preview ?? now, piece),
    candidates:
      piece === undefined || slot === undefined ? [] : candidatesFor(puzzle, layout, { piece, slot }),
  };
}

function standingOf(puzzle: Puzzle, layout: Layout): Standing {
  const gifts = layout.map(() => 0);
  const score = scoreTown(workplacesOf(puzzle, layout), (_receiver, { index }, { keyword }, amount) => {
    if (keyword === 'gifts') gifts[index] = amount;
  });
  return {
    score: measure(puzzle.goal, score),
    buildings: score.buildings.map((scored, index) => {
      const {
        place: { piece, workers },
        stats,
        prestige,
      } = scored;
      const share = puzzle.goal.of === 'gifts' ? (gifts[index] ?? 0) : shareOf(puzzle.goal, scored);
      const { type, x, y, status, range, slots } = stats;
      const filled = workers.filter(Boolean).length;
      return { id: piece + 1, piece, type, x, y, status, range, slots, filled, prestige, share };
    }),
  };
}

function explain(
  puzzle: Puzzle,
  layout: Layout,
  { score, buildings }: Standing,
  piece: number | undefined,
): BoardView['subject'] {
  const index = layout.findIndex((placement) => placement.piece === piece);
  const [placement, building] = [layout[index], buildings[index]];
  if (!placement || !building) return null;
  const seats = placement.workers.map((worker, slot) => ({
    needs: slotAt(building.type, slot),
    isOpen: isOpen(puzzle, placement, slot),
    worker:
      worker === null
        ? null
        : {
            index: worker,
            skill: skillAt(puzzle, worker, { piece: placement.piece, slot }),
            changeIfBenched: scoreOf(puzzle, withWorkerBenched(puzzle, layout, worker)) - score,
          },
  }));
  return { ...scoreAndExplain(workplacesOf(puzzle, layout), index).explanation, building, seats };
}

/** Leaves out those who are just like the one in the slot, and lists one of any who are alike in every way. */
function candidatesFor(puzzle: Puzzle, layout: Layout, seat: Seat): Candidate[] {
  const placement = layout.find(({ piece }) => piece === seat.piece);
  if (!placement || !isOpen(puzzle, placement, seat.slot)) return [];
  const score = scoreOf(puzzle, layout);
  const occupant = puzzle.workers[placement.workers[seat.slot] ?? -1];
  const distinct = new Map<string, Candidate>();
  for (const [worker, skills] of puzzle.workers.entries()) {
    if (dequal(skills, occupant)) continue;
    const post = layout.find(({ workers }) => workers.includes(worker))?.piece ?? null;
    const change = scoreOf(puzzle, withWorkerIn(puzzle, layout, worker, seat)) - score;
    distinct.set(JSON.stringify([skills, post, change]), { worker, post, change });
  }
  return [...distinct.values()].sort((first, second) => second.change - first.change);
}
