import type { TownView } from '../view';

/** The most useful thing to do next. */
export interface Advice {
  id: 'buildFirst' | 'seatWorkers' | 'hire' | 'buildMore' | 'playRound';
  /** The workers to seat, or the buildings to hire for. */
  count?: number;
  /** Which of its three first steps a new town is at, from 0. Null once it has made prestige. */
  firstStep: number | null;
}

export function adviceFor({
  buildings,
  onBench,
  hiring,
  shop,
  emptyLots,
  prestige,
}: Omit<TownView, 'advice'>): Advice {
  const isNew = prestige === 0;
  const step = (index: number) => (isNew ? index : null);
  const unmanned = buildings.filter(({ status }) => status === 'unmanned').length;
  const canBuild = emptyLots > 0 && shop.some(({ status }) => status === 'ready');
  if (buildings.length === 0 && canBuild) return { id: 'buildFirst', firstStep: step(0) };
  if (onBench > 0 && buildings.some(({ filled, slots }) => filled < slots))
    return { id: 'seatWorkers', count: onBench, firstStep: step(1) };
  if (unmanned > 0 && hiring.status === 'ready') return { id: 'hire', count: unmanned, firstStep: step(1) };
  // A new town's third step, its first round, comes before a second building.
  if (unmanned === 0 && canBuild && !isNew) return { id: 'buildMore', firstStep: null };
  return { id: 'playRound', firstStep: step(buildings.length > 0 ? 2 : 0) };
}
