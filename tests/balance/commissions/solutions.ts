import { readFileSync } from 'node:fs';
import type { CommissionsAction } from '../../../shared/commissions/actions';
import { PUZZLES } from '../../../shared/commissions/content/puzzles';
import type { CommissionId } from '../../../shared/commissions/content/vales';
import type { Layout } from '../../../shared/commissions/state';

export const SOLUTIONS_FILE = new URL('../../fixtures/commissions/solutions.json', import.meta.url);

/** The best layout that run-search.ts has found for each village. */
export const SOLUTIONS = JSON.parse(readFileSync(SOLUTIONS_FILE, 'utf8')) as Record<CommissionId, Layout>;

/** What a player would do to make this layout, from any other. */
export function actionsFor(village: CommissionId, layout: Layout): CommissionsAction[] {
  const { pieces, workers } = PUZZLES[village];
  const seats = layout.flatMap(({ piece, workers: crew }) =>
    crew.flatMap((worker, slot) => (worker === null ? [] : [{ piece, slot, worker }])),
  );
  // Each building's first worker goes in before any other, since that is what opens the slots that Staff adds.
  const isFirst = (seat: (typeof seats)[number]) => seats.find(({ piece }) => piece === seat.piece) === seat;
  return [
    { type: 'startAgain', village },
    ...layout
      .filter(({ piece }) => !pieces[piece].fixedAt)
      .map(({ piece, x, y }) => ({ type: 'place', village, piece, x, y }) as const),
    ...workers.map((_, worker) => ({ type: 'bench', village, worker }) as const),
    ...[...seats.filter(isFirst), ...seats.filter((seat) => !isFirst(seat))].map(
      (seat) => ({ type: 'seat', village, ...seat }) as const,
    ),
  ];
}
