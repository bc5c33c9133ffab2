import { spendCoins } from '../basics/purse';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import { drawCandidate } from './candidates';
import { BUILDINGS } from './content/catalogue';
import { MOST_WORKERS, WORKER_COST } from './content/numbers';
import type { TownContext } from './context';
import { freeId } from './ids';
import { figuresOf } from './figures';
import { forgetWorker } from './history/record';
import { usePurchasesBehind } from './history/use';
import { townLevel } from './levels';
import { findBuilding } from './plans';
import { withPercent } from './scoring/score';
import { settleWorkers } from './scoring/settle';
import { bestRole } from './skills';
import type { BuildingsAndWorkers, PlacedBuilding, Town, Worker } from './state';
import { workerName } from './words/names';

/** A slot of a building. */
export interface Post {
  building: number;
  slot: number;
}

export function workerCost(town: Town): number {
  const listPrice = Number((WORKER_COST.first * town.workers.length ** WORKER_COST.exponent).toPrecision(2));
  return withPercent(listPrice, -figuresOf(town).score.workerDiscountPercent);
}

/** Where each worker who is not on the bench works, by id. */
export function postsOf(buildings: readonly PlacedBuilding[]): Map<number, Post> {
  const posts = new Map<number, Post>();
  for (const { id: building, workers } of buildings) {
    workers.forEach((id, slot) => id !== null && posts.set(id, { building, slot }));
  }
  return posts;
}

export function benchOf({ buildings, workers }: BuildingsAndWorkers): Worker[] {
  const posts = postsOf(buildings);
  return workers.filter(({ id }) => !posts.has(id));
}

/** Someone of the same role takes the candidate's place, so that every role can always be hired. */
export function hireWorker(town: Town, id: number, context: TownContext): void {
  const hired = town.candidates.find((candidate) => candidate.id === id);
  if (!hired) throw new Refusal('noSuchCandidate', msg('That candidate is no longer looking for work.'));
  if (town.workers.length >= MOST_WORKERS)
    throw new Refusal(
      'townFull',
      msg('A town has room for {most, plural, one {# worker} other {# workers}}.', { most: MOST_WORKERS }),
    );
  spendCoins(context.purse, workerCost(town));
  usePurchasesBehind(town, (pared) => figuresOf(pared).score.workerDiscountPercent);
  town.workers = [...town.workers, hired];
  const newcomer = drawCandidate(town.random, {
    id: freeId([...town.workers, ...town.candidates]),
    role: bestRole(hired.experience),
    level: townLevel(town),
  });
  town.candidates = town.candidates.map((candidate) => (candidate === hired ? newcomer : candidate));
  context.emit({ type: 'workerHired', id });
}

/** For good, and for nothing. */
export function dismissWorker(town: Town, id: number, context: TownContext): void {
  refuseStranger(town, id);
  if (town.workers.length === 1) throw new Refusal('lastWorker', msg('A town needs at least one worker.'));
  assignWorker(town, id, null, { ...context, emit() {} });
  town.workers = town.workers.filter((worker) => worker.id !== id);
  const { [id]: _forgotten, ...formerRoles } = town.formerRoles;
  town.formerRoles = formerRoles;
  forgetWorker(town, id);
  context.emit({ type: 'workerDismissed', id });
}

function refuseStranger(town: Town, id: number): void {
  if (!town.workers.some((worker) => worker.id === id))
    throw new Refusal('noSuchWorker', msg('That worker does not work here.'));
}

/** Sends a worker to a slot, or to the bench. Whoever was in that slot takes the worker's old place. */
export function assignWorker(town: Town, id: number, post: Post | null, context: TownContext): void {
  refuseStranger(town, id);
  const buildings = settleWorkers(town.buildings).map((building) => ({
    ...building,
    workers: [...building.workers],
  }));
  const target = buildings.find((building) => building.id === post?.building);
  const displaced = (post && target?.workers[post.slot]) ?? null;
  for (const building of buildings) {
    building.workers = building.workers.map((other) => (other === id ? displaced : other));
  }
  if (post) {
    const { name, slots } = BUILDINGS[findBuilding(town, post.building).type];
    if (slots.length === 0)
      throw new Refusal(
        'automatedBuilding',
        msg('The {building} is automated: it needs no workers.', { building: name }),
      );
    if (!target || post.slot >= target.workers.length)
      throw new Refusal('noSuchSlot', msg('The {building} has no such slot.', { building: name }));
    target.workers[post.slot] = id;
    if (target.workers.slice(0, slots.length).every((other) => other === null)) {
      throw new Refusal(
        'ownSlotsFirst',
        msg('Fill one of the {building}’s own slots before an added one.', { building: name }),
      );
    }
  }
  const settled = settleWorkers(buildings);
  if (post && !postsOf(settled).has(id)) {
    throw new Refusal(
      'slotWouldVanish',
      msg('That slot is only there while {worker} stays in their present job.', { worker: workerName(id) }),
    );
  }
  town.buildings = settled;
  context.emit({ type: 'workerAssigned', id, building: post?.building ?? null });
}
