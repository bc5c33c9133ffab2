import { pairUp } from '../../basics/lists';
import { BUILDINGS } from '../content/catalogue';
import { siteOf, type Workplace } from './score';
import { surveyTown } from './survey';

/**
 * The same buildings, each listing exactly the slots that it has now. A worker in an added slot moves up
 * when the building's own are all empty, and leaves for the bench when that slot is gone.
 */
export function settleWorkers<Place extends Workplace<unknown>>(places: readonly Place[]): Place[] {
  // Moving up keeps a building manned, so nothing done here changes the survey.
  const { allStats } = surveyTown(places.map(siteOf));
  return pairUp(places, allStats).map(([place, { slots }]) => {
    const workers = [...place.workers];
    const first = workers.findIndex((worker) => worker !== null);
    if (first >= BUILDINGS[place.type].slots.length) [workers[0], workers[first]] = [workers[first], null];
    return { ...place, workers: Array.from({ length: slots }, (_, slot) => workers[slot] ?? null) };
  });
}
