import { sumOf } from '../basics/lists';
import { PUZZLES } from './content/puzzles';
import { GIFTS, MEDALS } from './content/rewards';
import { VALES, type CommissionId } from './content/vales';
import type { CommissionsContext } from './context';
import { firstLayout, ifItFits } from './placing';
import { plansWon } from './rewards';
import { isFinished, medalsFor, scoreOf } from './scoring';
import type { Commissions, Layout } from './state';

export function openVillages(level: number): CommissionId[] {
  return VALES.filter((vale) => vale.level <= level).flatMap(({ villages }) => villages);
}

/** Those that have written, and have not yet given a medal. */
export function waitingVillages({ medals }: Commissions, level: number): CommissionId[] {
  return openVillages(level).filter((village) => !medals[village]);
}

export function layoutOf({ layouts }: Commissions, village: CommissionId): Layout {
  return ifItFits(PUZZLES[village], layouts[village]) ?? firstLayout(PUZZLES[village]);
}

export function bestLayoutOf({ bests }: Commissions, village: CommissionId): Layout | undefined {
  return ifItFits(PUZZLES[village], bests[village]);
}

/** The village judges every layout as it is made, so there is nothing to hand in. */
export function keepLayout(
  commissions: Commissions,
  village: CommissionId,
  layout: Layout,
  context: CommissionsContext,
): void {
  const puzzle = PUZZLES[village];
  commissions.layouts[village] = layout;
  if (!isFinished(puzzle, layout)) return;
  const best = bestLayoutOf(commissions, village);
  if (!best || scoreOf(puzzle, layout) > scoreOf(puzzle, best)) commissions.bests[village] = layout;
  awardMedals(commissions, village, medalsFor(puzzle, layout), context);
}

function awardMedals(
  commissions: Commissions,
  village: CommissionId,
  count: number,
  context: CommissionsContext,
): void {
  const won = MEDALS.slice(commissions.medals[village] ?? 0, count);
  const medal = won.at(-1);
  if (!medal) return;
  const plansBefore = plansWon(commissions);
  commissions.medals[village] = count;
  const shifts = sumOf(won, (each) => GIFTS[each]);
  context.emit({ type: 'medalWon', village, medal, coins: shifts > 0 ? context.receiveGift(shifts) : 0 });
  for (const plan of plansWon(commissions))
    if (!plansBefore.includes(plan)) context.emit({ type: 'planWon', plan });
}
