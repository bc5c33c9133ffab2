import { dequal } from 'dequal/lite';
import { MOST_UNDOS } from '../content/numbers';
import type { PlacedBuilding, Town } from '../state';
import { stepBack, type Step } from './steps';

type Deed = Pick<Step, 'type'> & Partial<Omit<Step, 'were'>>;

/** Remembers what has been done since the buildings were as in `before`. What changed nothing is not worth an undo. */
export function recordStep(town: Town, before: readonly PlacedBuilding[], deed: Deed): void {
  const now = new Map(town.buildings.map((building) => [building.id, building]));
  const were = before.filter((building) => !isUnchanged(building, now.get(building.id)));
  if (were.length === 0 && deed.type !== 'place') return;
  const step = { building: null, worker: null, bought: null, sold: null, evicted: null, ...deed, were };
  town.history = [...town.history, step].slice(-MOST_UNDOS);
}

/** The last step has cost a regular their home. */
export function recordEviction(town: Town, evicted: string): void {
  const last = town.history.at(-1);
  if (last) town.history = town.history.with(-1, { ...last, evicted });
}

/** No undo may seat someone who has left, or the newcomer who is given their id. A step about them alone goes too. */
export function forgetWorker(town: Town, id: number): void {
  const unless = (worker: number | null) => (worker === id ? null : worker);
  const kept: Step[] = [];
  let { buildings } = town;
  for (const step of town.history.toReversed()) {
    const were = step.were.map((building) => ({ ...building, workers: building.workers.map(unless) }));
    const without = { ...step, were, worker: unless(step.worker) };
    const earlier = stepBack(buildings, without);
    if (!dequal(earlier, buildings)) kept.unshift(without);
    buildings = earlier;
  }
  town.history = kept;
}

function isUnchanged(was: PlacedBuilding, is: PlacedBuilding | undefined): boolean {
  if (is?.type !== was.type || is.x !== was.x || is.y !== was.y) return false;
  // An old save may leave out a building's last, empty slots.
  const longer = was.workers.length > is.workers.length ? was.workers : is.workers;
  return longer.every((_, slot) => (was.workers[slot] ?? null) === (is.workers[slot] ?? null));
}
