import { sumOf } from '../basics/lists';
import type { LandmarkId } from '../landmarks/content/landmarks';
import { MEDALS, MEDALS_FOR_A_PLAN, type Medal } from './content/rewards';
import { COMMISSION_IDS, VALES, type CommissionId } from './content/vales';
import type { Commissions } from './state';

export function medalsFrom({ medals }: Commissions, villages: readonly CommissionId[]): number {
  return sumOf(villages, (id) => medals[id] ?? 0);
}

export function villagesWith({ medals }: Commissions, medal: Medal): CommissionId[] {
  return COMMISSION_IDS.filter((id) => (medals[id] ?? 0) > MEDALS.indexOf(medal));
}

/** In the landmarks' own order. None until commissions have been met. */
export function plansWon(commissions: Commissions | null): LandmarkId[] {
  if (!commissions) return [];
  return VALES.filter(({ villages }) => medalsFrom(commissions, villages) >= MEDALS_FOR_A_PLAN).map(
    ({ plan }) => plan,
  );
}
