import { medalsWon, wagersWon } from './standing';
import type { Shed, Wagers } from './state';

/** What the Kitchen's scene and Stats show of the wagers. */
export interface WagersScenery {
  phase: Shed['phase'] | null;
  won: number;
  medals: number;
}

export function wagersScenery(wagers: Wagers): WagersScenery {
  return {
    phase: wagers.shed?.phase ?? null,
    won: wagersWon(wagers).length,
    medals: medalsWon(wagers).length,
  };
}
