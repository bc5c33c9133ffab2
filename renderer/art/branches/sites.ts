import type { SiteId } from '../../../shared/branches/content/sites';
import { HOME } from '../kitchen/home';
import type { Premises } from '../kitchen/premises';

const PREMISES: Record<SiteId, () => Promise<Premises>> = {
  home: async () => HOME,
  harbour: async () => (await import('./harbour/harbour')).HARBOUR,
  lodge: async () => (await import('./lodge/lodge')).LODGE,
  train: async () => (await import('./train/train')).TRAIN,
  castle: async () => (await import('./castle/castle')).CASTLE,
  moon: async () => (await import('./moon/moon')).MOON,
};

/** A branch's art is loaded only when it is to be seen. */
export function loadPremises(site: SiteId): Promise<Premises> {
  return PREMISES[site]();
}
