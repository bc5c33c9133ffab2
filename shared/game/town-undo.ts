import { CHARACTER_IDS, type CharacterId } from '../cafe/content/characters';
import { leaveSoldHomes, residentOf } from '../regulars/homes/residents';
import { nextChapter } from '../regulars/progress';
import { recordEviction } from '../town/history/record';
import { usePurchasesBehind } from '../town/history/use';
import { neighbourhoodOf } from './neighbourhood';
import type { Career } from './state';

/** After a sale or a replacement. Undoing it gives the resident their home back. */
export function evictFromSoldHome({ regulars, town }: Career): void {
  if (!regulars) return;
  const housed = CHARACTER_IDS.filter((who) => who in regulars.homes);
  leaveSoldHomes(regulars, neighbourhoodOf(town));
  const evicted = housed.find((who) => !(who in regulars.homes));
  if (evicted) recordEviction(town, evicted);
}

/** After an undo, which may have taken a home away or brought one back. Someone who has moved since stays put. */
export function rehouse({ regulars, town }: Career, evicted: string | null, home: number | undefined): void {
  if (!regulars) return;
  leaveSoldHomes(regulars, neighbourhoodOf(town));
  const who = CHARACTER_IDS.find((id) => id === evicted);
  if (who && home && !Object.values(regulars.homes).includes(home)) regulars.homes[who] ??= home;
}

/** A request stays met, so the buildings that met it have been used. */
export function useWishedBuildings({ regulars, town }: Career, who: CharacterId): void {
  if (!regulars || nextChapter(regulars, who)?.request?.kind !== 'home') return;
  usePurchasesBehind(town, (pared) =>
    Number(residentOf(who, regulars.homes[who], neighbourhoodOf(pared)).happy),
  );
}
