import type { Medal } from '../../shared/commissions/content/rewards';
import { msgFor, type Phrase } from '../../shared/text/phrase';

export const MEDAL_NAMES: Record<Medal, Phrase> = {
  bronze: msgFor('a medal', 'Bronze'),
  silver: msgFor('a medal', 'Silver'),
  gold: msgFor('a medal', 'Gold'),
};
