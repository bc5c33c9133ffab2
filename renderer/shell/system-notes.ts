import type { GameEvent } from '../../shared/game/events';

/** The systems' sounds and notes, wherever the player is. Imports settle in any order, so all load before any is told. */
export async function tellOfSystems(events: readonly GameEvent[]): Promise<void> {
  for (const tell of await Promise.all(events.map(loadTelling))) tell?.();
}

/** Each system's words and sounds are loaded at its first event. */
async function loadTelling({ place, event }: GameEvent): Promise<(() => void) | null> {
  if (place === 'recipes') return (await import('../recipes/tell')).tell.bind(null, event);
  if (place === 'regulars') return (await import('../regulars/tell')).tell.bind(null, event);
  if (place === 'commissions') return (await import('../commissions/tell')).tell.bind(null, event);
  if (place === 'landmarks') return (await import('../landmarks/tell')).tell.bind(null, event);
  if (place === 'wagers') return (await import('../wagers/tell')).tell.bind(null, event);
  if (place === 'districts') return (await import('../districts/tell')).tell.bind(null, event);
  if (place === 'weeks') return (await import('../weeks/tell')).tell.bind(null, event);
  if (place === 'branches') return (await import('../branches/tell')).tell.bind(null, event);
  return null;
}
