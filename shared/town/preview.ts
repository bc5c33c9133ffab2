import { Refusal } from '../basics/refusal';
import type { Phrase } from '../text/phrase';
import type { BuildingType } from './content/catalogue';
import type { TownContext } from './context';
import { prestigeEachRound } from './earshot';
import { figuresOf, placesOf } from './figures';
import { withFirstWorker } from './first-worker';
import { forecast, type Forecast } from './forecast';
import { mapSizeOf } from './levels';
import { allLots, findAt, type Lot } from './lots';
import { billFor, carryOut, outcomeOf, type Bill, type Plan } from './plans';
import { scoreTown } from './scoring/score';
import type { PlacedBuilding, Town } from './state';
import { benchOf, postsOf } from './workers';

/** What a plan would do if its un-manned building had a worker. It is a hope, and never shown without the result. */
export interface Hope extends Forecast {
  /** The best on the bench, or null for a beginner. */
  worker: number | null;
}

export type Preview =
  | { possible: false; refusal: Phrase }
  | {
      possible: true;
      /** Gained, so negative for a purchase. */
      coins: number;
      bill: Bill;
      /** Workers who would go to the bench: a sold building's own, and any whose added slot would go away. */
      benched: number;
      /** Their ids. */
      whoIsBenched: number[];
      /** Exactly what the action would do. */
      result: Forecast;
      onceManned: Hope | null;
    };

export interface LotRating extends Lot {
  /** To the town's prestige a round. A new building that needs a worker is rated with one. */
  gain: number;
  /** What such a building brings while it has none. Null wherever `gain` comes at once. */
  untilManned: number | null;
}

/** The plan is really carried out, on a copy, so a preview cannot differ from the action. */
export function previewPlan(town: Town, plan: Plan, context: TownContext): Preview {
  try {
    const { after, id, coins } = rehearse(town, plan, context);
    const seated = postsOf(town.buildings);
    const whoIsBenched = benchOf(after)
      .map((worker) => worker.id)
      .filter((worker) => seated.has(worker));
    return {
      possible: true,
      coins,
      bill: billFor(town, plan, context),
      benched: whoIsBenched.length,
      whoIsBenched,
      result: forecast(town, after, id, context.benefits),
      onceManned:
        plan.type === 'move' ? hopeOfMove(town, plan, context) : hopeOfPurchase(town, after, id, context),
    };
  } catch (error) {
    if (error instanceof Refusal) return { possible: false, refusal: error.reason };
    throw error;
  }
}

/** A building to be bought, or one to be moved. */
type Hand = { building: BuildingType } | { id: number };

/** How good each empty lot is for the building in hand, and with `takenToo` every other that it could take. */
export function rateLots(
  town: Town,
  hand: Hand & { takenToo?: boolean | undefined },
  { benefits }: TownContext,
): LotRating[] {
  const before = prestigeEachRound(figuresOf(town).score, benefits);
  const gainOf = (after: Town) => prestigeEachRound(scoreTown(placesOf(after)), benefits) - before;
  return allLots(mapSizeOf(town)).flatMap((lot) => {
    const occupant = findAt(town.buildings, lot);
    const plan = occupant && !hand.takenToo ? null : planOn(lot, hand, occupant);
    if (!plan) return [];
    const { buildings, subject } = outcomeOf(town, plan);
    const after = { ...town, buildings };
    const manned = plan.type !== 'move' && withFirstWorker(after, subject.id);
    return manned
      ? { ...lot, gain: gainOf(manned.town), untilManned: gainOf(after) }
      : { ...lot, gain: gainOf(after), untilManned: null };
  });
}

/** Null where it would change nothing. */
function planOn(lot: Lot, hand: Hand, occupant: PlacedBuilding | undefined): Plan | null {
  if ('id' in hand) return occupant?.id === hand.id ? null : { type: 'move', id: hand.id, ...lot };
  const { building } = hand;
  if (!occupant) return { type: 'place', building, ...lot };
  return occupant.type === building ? null : { type: 'replace', id: occupant.id, building };
}

function rehearse(town: Town, plan: Plan, context: TownContext): { after: Town; id: number; coins: number } {
  // A plan replaces the list of buildings whole, so a shallow copy is enough.
  const after = { ...town };
  const purse = { coins: context.purse.coins };
  const { id } = carryOut(after, plan, { ...context, purse, emit() {} });
  return { after, id, coins: purse.coins - context.purse.coins };
}

function hopeOfPurchase(town: Town, after: Town, id: number, context: TownContext): Hope | null {
  const manned = withFirstWorker(after, id);
  return manned && { ...forecast(town, manned.town, id, context.benefits), worker: manned.worker };
}

/** The worker is there before the move too, or all that they make would be put down to the new lot. */
function hopeOfMove(town: Town, plan: Plan & { type: 'move' }, context: TownContext): Hope | null {
  const manned = withFirstWorker(town, plan.id);
  if (!manned) return null;
  const { after } = rehearse(manned.town, plan, context);
  return { ...forecast(manned.town, after, plan.id, context.benefits), worker: manned.worker };
}
