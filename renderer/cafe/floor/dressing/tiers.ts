import { msg } from '../../../../shared/text/phrase';
import { PLAQUES } from '../../../art/cafe/plaques';
import { CUES } from './sounds';
import type { Dressing } from './row';

/** In the order of `TIERS`. */
export const TIER_DRESSING: readonly Dressing[] = [
  { plaque: PLAQUES.cup },
  { plaque: PLAQUES.teapot },
  { plaque: PLAQUES.heart },
  { plaque: PLAQUES.noon, spell: { news: msg('It’s the lunch rush!'), sound: CUES.gong } },
  { plaque: PLAQUES.chatter },
  { plaque: PLAQUES.engine, sounds: { walkedOut: CUES.trainWhistle } },
  { plaque: PLAQUES.croissant },
  { plaque: PLAQUES.guidebook },
  { plaque: PLAQUES.signpost },
  { plaque: PLAQUES.star },
];
