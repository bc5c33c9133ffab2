import { BRANCH_IDS, EARTH_IDS, RANKS, type BranchId, type SiteId } from './content/sites';
import { TWIST_IDS, type TwistId } from './content/twists';
import type { Branches, Here } from './state';

export function termsAt(rank: number): (typeof RANKS)[number] {
  return RANKS[rank] ?? RANKS[0];
}

export function ribbonOf({ rank }: Pick<Here, 'rank'>): number {
  return termsAt(rank).ribbon;
}

export function twistsOf({ twists }: Here): TwistId[] {
  return TWIST_IDS.filter((id) => twists[id]);
}

export function hasOpened({ here, left }: Branches, site: SiteId): boolean {
  return here.site === site || left.some((shop) => shop.site === site);
}

export function sitesOpened(branches: Branches): BranchId[] {
  return BRANCH_IDS.filter((site) => hasOpened(branches, site));
}

/** The rank of the next branch. */
export function nextRank(branches: Branches): number {
  return Math.min(sitesOpened(branches).length + 1, RANKS.length - 1);
}

/** Those that will be open to the player once this shop has its ribbon. */
export function sitesAhead(branches: Branches): readonly BranchId[] {
  if (branches.endedAt !== null) return BRANCH_IDS;
  const onEarth = EARTH_IDS.filter((site) => !hasOpened(branches, site));
  if (onEarth.length > 0) return onEarth;
  return hasOpened(branches, 'moon') ? [] : ['moon'];
}

/** After the ending, a shop can be left at any time. */
export function mayLeave({ here, endedAt }: Branches): boolean {
  return here.ribbonAt !== null || endedAt !== null;
}

export function mayRetireForGood({ ribbons, endedAt }: Branches): boolean {
  return ribbons.moon !== undefined && endedAt === null;
}
