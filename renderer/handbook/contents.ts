import { msg } from '../../shared/text/phrase';
import { branchChapters } from './chapters/branches';
import { cafeChapters } from './chapters/cafe';
import { kitchenChapters } from './chapters/kitchen';
import { townChapters } from './chapters/town';
import type { Chapter, Met } from './entry';
import { branchTerms } from './terms/branches';
import { cafeTerms } from './terms/cafe';
import { kitchenTerms } from './terms/kitchen';
import { townTerms } from './terms/town';

/** The handbook, as far as the player has got. */
export function contentsFor(met: Met): Chapter[] {
  return [
    { title: msg('Kitchen words'), entries: [...kitchenTerms(met), ...branchTerms(met)] },
    { title: msg('Café words'), entries: cafeTerms(met) },
    { title: msg('Town words'), entries: townTerms(met) },
    ...[kitchenChapters, cafeChapters, townChapters, branchChapters].flatMap((chapters) => chapters(met)),
  ].filter(({ entries }) => entries.length > 0);
}
