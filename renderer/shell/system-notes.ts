import type { GameEvent } from '../../shared/game/events';

/** A system's sounds and notes, wherever the player is. Each system's are loaded at its first event. */
export async function tellOfSystem({ place, event }: GameEvent): Promise<void> {
  if (place === 'recipes') (await import('../recipes/tell')).tell(event);
  if (place === 'regulars') (await import('../regulars/tell')).tell(event);
  if (place === 'commissions') (await import('../commissions/tell')).tell(event);
  if (place === 'landmarks') (await import('../landmarks/tell')).tell(event);
  if (place === 'wagers') (await import('../wagers/tell')).tell(event);
  if (place === 'districts') (await import('../districts/tell')).tell(event);
  if (place === 'weeks') (await import('../weeks/tell')).tell(event);
  if (place === 'branches') (await import('../branches/tell')).tell(event);
}
