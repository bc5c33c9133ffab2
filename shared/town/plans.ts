import * as z from 'zod';
import { earnCoins, spendCoins } from '../basics/purse';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import { BUILDINGS } from './content/catalogue';
import type { TownContext } from './context';
import { crewFor } from './crew';
import { freeId } from './ids';
import { mapSizeOf } from './levels';
import { findAt, isOnMap, type Lot } from './lots';
import { buildingTypeSchema, idSchema, lotShape } from './schemas';
import { settleWorkers } from './scoring/settle';
import { refundFor, refuseUnqualified } from './shop';
import type { PlacedBuilding, Town } from './state';

/** A change to the map. The same plan is first previewed, then sent as an action. */
export const planSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('place'), building: buildingTypeSchema, ...lotShape }),
  /** A sale and a purchase in one. The new building keeps the id, and so the resident if it is a home too. */
  z.strictObject({ type: z.literal('replace'), id: idSchema, building: buildingTypeSchema }),
  /** Onto another building, the two swap lots. */
  z.strictObject({ type: z.literal('move'), id: idSchema, ...lotShape }),
  z.strictObject({ type: z.literal('sell'), id: idSchema }),
]);
export type Plan = z.output<typeof planSchema>;

interface Outcome {
  buildings: PlacedBuilding[];
  /** The building placed, moved or sold. */
  subject: PlacedBuilding;
}

/** The coins that go for what a plan builds, and that come for what it sells. */
export interface Bill {
  price: number;
  refund: number;
}

export function billFor(town: Town, plan: Plan, { benefits }: TownContext): Bill {
  const sells = plan.type === 'sell' || plan.type === 'replace';
  return {
    price: 'building' in plan ? BUILDINGS[plan.building].cost : 0,
    refund: sells ? refundFor(findBuilding(town, plan.id).type, benefits) : 0,
  };
}

/** Returns the building placed, moved or sold. */
export function carryOut(town: Town, plan: Plan, context: TownContext): PlacedBuilding {
  const { buildings, subject } = outcomeOf(town, plan);
  const { price, refund } = billFor(town, plan, context);
  const coins = refund - price;
  if (coins < 0) spendCoins(context.purse, -coins);
  else earnCoins(context.purse, coins);
  const { id, type: building, x, y } = subject;
  const old = plan.type === 'replace' && findBuilding(town, id).type;
  town.buildings = buildings;
  if (old) context.emit({ type: 'buildingReplaced', id, building, old, x, y, coins });
  else if (plan.type === 'sell') context.emit({ type: 'buildingSold', building, x, y, coins });
  else context.emit({ type: plan.type === 'place' ? 'buildingPlaced' : 'buildingMoved', id, building, x, y });
  return subject;
}

/** What a plan would leave, without touching the town. */
export function outcomeOf(town: Town, plan: Plan): Outcome {
  const outcome = unsettledOutcomeOf(town, plan);
  return { ...outcome, buildings: settleWorkers(outcome.buildings) };
}

export function findBuilding(town: Town, id: number): PlacedBuilding {
  const building = town.buildings.find((other) => other.id === id);
  if (!building) throw new Refusal('noSuchBuilding', msg('That building is no longer in your town.'));
  return building;
}

function unsettledOutcomeOf(town: Town, plan: Plan): Outcome {
  switch (plan.type) {
    case 'place': {
      refuseUnqualified(town, plan.building);
      const occupant = occupantOf(town, plan);
      if (occupant)
        throw new Refusal(
          'lotTaken',
          msg('That lot is taken by your {building}.', { building: BUILDINGS[occupant.type].name }),
        );
      const subject = { id: freeId(town.buildings), type: plan.building, x: plan.x, y: plan.y, workers: [] };
      return { buildings: [...town.buildings, subject], subject };
    }
    case 'replace': {
      const old = findBuilding(town, plan.id);
      if (old.type === plan.building)
        throw new Refusal(
          'sameBuilding',
          msg('That lot already has your {building}.', { building: BUILDINGS[old.type].name }),
        );
      refuseUnqualified(town, plan.building);
      const subject = { ...old, type: plan.building, workers: crewFor(plan.building, old, town) };
      return {
        buildings: town.buildings.map((building) => (building === old ? subject : building)),
        subject,
      };
    }
    case 'move': {
      const mover = findBuilding(town, plan.id);
      const occupant = occupantOf(town, plan);
      const subject = { ...mover, x: plan.x, y: plan.y };
      const buildings = town.buildings.map((building) => {
        if (building === mover) return subject;
        return building === occupant ? { ...building, x: mover.x, y: mover.y } : building;
      });
      return { buildings, subject };
    }
    case 'sell': {
      const subject = findBuilding(town, plan.id);
      const buildings = town.buildings.filter((building) => building !== subject);
      return { buildings, subject };
    }
  }
}

function occupantOf(town: Town, lot: Lot): PlacedBuilding | undefined {
  if (!isOnMap(lot, mapSizeOf(town)))
    throw new Refusal('lotOffMap', msg('Your town does not reach that lot yet.'));
  return findAt(town.buildings, lot);
}
