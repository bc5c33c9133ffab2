import { bestOf, sumOf } from '../../../shared/basics/lists';
import type { Purse } from '../../../shared/basics/purse';
import { newRandom, randomChoice, type Random } from '../../../shared/basics/random';
import { addUp } from '../../../shared/game/benefits';
import type { TownAction } from '../../../shared/town/actions';
import { BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import { HIGHEST_LEVEL, MOST_GIVERS_OF_A_TYPE } from '../../../shared/town/content/numbers';
import type { TownContext } from '../../../shared/town/context';
import { townLevel } from '../../../shared/town/levels';
import { allLots, distance, findAt, type Lot } from '../../../shared/town/lots';
import { answerTownQuery } from '../../../shared/town/queries';
import type { Town } from '../../../shared/town/state';
import { viewTown, type TownView } from '../../../shared/town/view';
import { benchOf } from '../../../shared/town/workers';

// A casual player weighs up a few cards and a few lots, not all of them.
const CARDS_COMPARED = 3;
const LOTS_COMPARED = 3;
const MOST_BUILDINGS_A_VISIT = 6;
const WORKERS_PER_BUILDING = 1.6;

type Purchase = Extract<TownAction, { type: 'place' | 'replace' }>;

interface Visitor {
  look: () => TownView;
  /** The prestige a round that a building would add, once manned. */
  preview: (purchase: Purchase) => number;
  send: (action: TownAction) => void;
  random: Random;
  keptBare: Lot[];
}

/**
 * A casual simulated player's visit, until the highest level. `send` applies an action to `town` and `purse`.
 * Returns the kinds of decision made. One who builds `atRandom` takes any card to any lot, and nobody builds on `keptBare`.
 */
export function visitTown(
  town: Town,
  purse: Purse,
  send: (action: TownAction) => void,
  { atRandom = false, keptBare = [] as Lot[], hasDistricts = false } = {},
): string[] {
  if (townLevel(town) === HIGHEST_LEVEL) return [];
  const context: TownContext = { purse, managerPay: 0, benefits: addUp([]).town, emit() {} };
  const visitor: Visitor = {
    look: () => viewTown(town, context),
    preview(plan) {
      const preview = answerTownQuery(town, { type: 'preview', plan }, context);
      if (!preview.possible) throw new Error(`The ${plan.building} cannot be placed`);
      const { before, after } = (preview.onceManned ?? preview.result).prestigePerRound;
      return after - before;
    },
    send,
    random: newRandom(town.rounds),
    keptBare,
  };

  const coinsBefore = purse.coins;
  hire(visitor);
  let built = Number(replaceWeakest(visitor, atRandom));
  if (built > 0) hire(visitor);
  for (; built < MOST_BUILDINGS_A_VISIT && build(visitor, atRandom ? anyPlan : bestPlan); built += 1)
    hire(visitor);
  // Whichever of the two the Town advises.
  if (hasDistricts && benchOf(town).length > 0) send({ type: 'seatBench' });
  if (!hasDistricts && purse.coins < coinsBefore) send({ type: 'assignBest' });
  send({ type: 'readNews' });
  return built > 0 && !atRandom ? ['building'] : [];
}

/** Keeps the staff in step with the buildings, and the four roles in step with each other. */
function hire({ look, send }: Visitor): void {
  for (;;) {
    const { buildings, workers, hiring } = look();
    const slots = sumOf(buildings, (building) => building.slots);
    const wanted = Math.min(slots, buildings.length * WORKERS_PER_BUILDING);
    const candidate = bestOf(
      hiring.candidates,
      ({ role }) => -workers.filter((worker) => worker.role === role).length,
    );
    if (!candidate || hiring.status !== 'ready' || workers.length >= wanted) return;
    send({ type: 'hire', candidate: candidate.id });
  }
}

/** On a full map, replaces the weakest spare building when there are coins for something grander. */
function replaceWeakest(visitor: Visitor, atRandom: boolean): boolean {
  const view = visitor.look();
  const { buildings, mapSize, shop } = view;
  if (buildings.length + visitor.keptBare.length < mapSize ** 2) return false;
  const wanted = shop.some(({ status, owned }) => status === 'ready' && owned < MOST_GIVERS_OF_A_TYPE);
  const spare = buildings.filter(({ type }) =>
    shop.some((card) => card.type === type && card.owned > MOST_GIVERS_OF_A_TYPE),
  );
  const weakest = bestOf(spare, ({ prestige }) => -prestige);
  if (!wanted || !weakest) return false;

  const cards = atRandom ? readyCards(view) : cardsToCompare(view, visitor.random);
  const plans = cards
    .filter((building) => building !== weakest.type)
    .map((building): Purchase => ({ type: 'replace', id: weakest.id, building }));
  if (plans.length === 0) return false;
  // A building that the town has never had is worth a loss.
  const isNovel = shop.some(({ type, owned }) => type === cards[0] && owned === 0);
  return build(visitor, () =>
    atRandom ? randomChoice(visitor.random, plans) : isNovel ? plans[0]! : bestValue(visitor, view, plans),
  );
}

function readyCards({ shop }: TownView): BuildingType[] {
  return shop.filter(({ status }) => status === 'ready').map(({ type }) => type);
}

function anyPlan({ look, random, keptBare }: Visitor): Purchase | null {
  const view = look();
  const { buildings, mapSize } = view;
  const cards = readyCards(view);
  const lots = allLots(mapSize).filter((lot) => !findAt(buildings, lot) && !findAt(keptBare, lot));
  if (cards.length === 0 || lots.length === 0) return null;
  return { type: 'place', building: randomChoice(random, cards), ...randomChoice(random, lots) };
}

function bestPlan(visitor: Visitor): Purchase | null {
  const view = visitor.look();
  const lots = lotsToCompare(view, visitor);
  const plans = cardsToCompare(view, visitor.random).flatMap((building) =>
    lots.map((lot): Purchase => ({ type: 'place', building, ...lot })),
  );
  return bestValue(visitor, view, plans);
}

function bestValue({ preview }: Visitor, view: TownView, plans: Purchase[]): Purchase | null {
  const options = plans.map((plan) => ({ plan, gain: preview(plan) }));
  // A lot and a worker are spent too, so the cheapest building is not always the best value.
  const overhead = view.hiring.cost + view.coins / 4;
  const best = bestOf(options, ({ plan, gain }) => gain / (BUILDINGS[plan.building].cost + overhead));
  return best && best.gain > 0 ? best.plan : null;
}

function build(visitor: Visitor, choose: (visitor: Visitor) => Purchase | null): boolean {
  const best = choose(visitor);
  if (!best) return false;
  visitor.send(best);
  const { buildings, workers } = visitor.look();
  const placed = best.type === 'place' ? findAt(buildings, best) : buildings.find(({ id }) => id === best.id);
  const idle = workers.find(({ post }) => !post);
  if (placed?.status === 'unmanned' && idle)
    visitor.send({ type: 'assign', worker: idle.id, building: placed.id, slot: 0 });
  return true;
}

/** Wants one of everything and saves up for it, once the town is big enough to earn meanwhile. */
function cardsToCompare(view: TownView, random: Random): BuildingType[] {
  const { shop, buildings, level } = view;
  const novelty = shop.find(({ owned, status }) => owned === 0 && status !== 'locked');
  if (novelty?.status === 'ready') return [novelty.type];
  if (novelty && buildings.length >= 15 + level / 2) return [];
  return sample(random, readyCards(view), CARDS_COMPARED, (type) => BUILDINGS[type].cost);
}

/** Mostly beside what is already built. */
function lotsToCompare({ buildings, mapSize }: TownView, { random, keptBare }: Visitor): Lot[] {
  const neighbours = new Map(
    allLots(mapSize)
      .filter((lot) => !findAt(buildings, lot) && !findAt(keptBare, lot))
      .map((lot) => [lot, buildings.filter((building) => distance(building, lot) === 1).length]),
  );
  return sample(
    random,
    [...neighbours.keys()],
    LOTS_COMPARED,
    (lot) => 0.01 + (neighbours.get(lot) ?? 0) ** 2,
  );
}

function sample<Item>(
  random: Random,
  items: Item[],
  count: number,
  weightOf: (item: Item) => number,
): Item[] {
  if (items.length <= count) return items;
  return [...new Set(Array.from({ length: count }, () => randomChoice(random, items, weightOf)))];
}
