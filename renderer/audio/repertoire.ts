import type { SiteId } from '../../shared/branches/content/sites';
import type { Music } from './music';
import { WALTZ } from './waltz';

/** Each shop's music. A branch's is loaded only when it is to be heard. */
export const REPERTOIRE: Record<SiteId, () => Promise<Music>> = {
  home: async () => WALTZ,
  harbour: async () => (await import('./branches/shanty')).SHANTY,
  lodge: async () => (await import('./branches/polka')).POLKA,
  train: async () => (await import('./branches/blues')).BLUES,
  castle: async () => (await import('./branches/round-dance')).ROUND_DANCE,
  moon: async () => (await import('./branches/lullaby')).LULLABY,
};
