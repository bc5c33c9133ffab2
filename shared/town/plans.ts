import * as z from 'zod';
import { earnCoins, spendCoins } from '../basics/purse';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import { BUILDINGS } from './content/catalogue';
import type { TownContext } from './context';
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

/** Returns the building placed, moved or sold. */
export function carryOut(town: Town, plan: Plan, context: TownContext): PlacedBuilding {
  const { buildings, subject } = outcomeOf(town, plan);
  const coins = plan.type === 'sell' ? refundFor(subject.type, context.benefits) : 0;
  if (plan.type === 'place') spendCoins(context.purse, BUILDINGS[plan.building].cost);
  else earnCoins(context.purse, coins);
  town.buildings = buildings;
  const { id, type: building, x, y } = subject;
  if (plan.type === 'sell') context.emit({ type: 'buildingSold', building, x, y, coins });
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
