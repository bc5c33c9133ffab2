import { pairUp } from '../../basics/lists';
import { BUILDINGS } from '../content/catalogue';
import { siteOf, type Workplace } from './score';
import { slotsOf } from './survey';

/**
 * The same buildings, each listing exactly the slots that it has now. A worker in an added slot moves up
 * when the building's own are all empty, and leaves for the bench when that slot is gone.
 */
export function settleWorkers<Place extends Workplace<unknown>>(places: readonly Place[]): Place[] {
  // Moving up keeps a building manned, so nothing done here changes the survey.
  return pairUp(places, slotsOf(places.map(siteOf))).map(([place, slots]) => {
    const first = place.workers.findIndex((worker) => worker !== null);
    const movesUp = first >= BUILDINGS[place.type].slots.length;
    if (!movesUp && place.workers.length === slots) return place;
    const workers = [...place.workers];
    if (movesUp) [workers[0], workers[first]] = [workers[first], null];
    return { ...place, workers: Array.from({ length: slots }, (_, slot) => workers[slot] ?? null) };
  });
}
