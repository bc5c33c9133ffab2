import { DAY } from '../basics/time';
import { WAGER_IDS, WAGERS, type WagerId } from './content/wagers';
import type { Wagers } from './state';

export function wagersWon({ best }: Wagers): WagerId[] {
  return WAGER_IDS.filter((id) => best[id] !== undefined);
}

export function hasMedal({ best }: Wagers, id: WagerId): boolean {
  return (best[id] ?? Infinity) <= WAGERS[id].par;
}

export function medalsWon(wagers: Wagers): WagerId[] {
  return WAGER_IDS.filter((id) => hasMedal(wagers, id));
}

export function timeUntilOpen(id: WagerId, now: number): number {
  return Math.max(0, WAGERS[id].day * DAY - now);
}

/** The first teaches the list, so the others wait for it as well as for their day. One that has been taken on stays open. */
export function isOpen({ best, lists, shed }: Wagers, id: WagerId, now: number): boolean {
  if (best[id] !== undefined || lists[id] || shed?.wager === id) return true;
  return id === WAGER_IDS[0] || (best[WAGER_IDS[0]] !== undefined && timeUntilOpen(id, now) === 0);
}
