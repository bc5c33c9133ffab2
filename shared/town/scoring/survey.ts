import type { Effect } from '../content/building';
import { BUILDINGS, type Building, type BuildingType } from '../content/catalogue';
import {
  HIGHEST_DISCOUNT_PERCENT,
  LONGEST_RANGE,
  MOST_GIVERS_OF_A_TYPE,
  MOST_SLOTS,
} from '../content/numbers';
import { distance, type Lot } from '../lots';
import { belongsTo, isMet, timesApplied } from './neighbours';

/** All that passive effects depend on. Skills come into it later, in score.ts. */
export interface Site extends Lot {
  type: BuildingType;
  manned: boolean;
}

export type Status = 'manned' | 'unmanned' | 'automated';

/** A building, with all that passive effects have done to it. Each bonus is named after its keyword. */
export interface Standing extends Lot {
  type: BuildingType;
  building: Building;
  status: Status;
  range: number;
  slots: number;
  prestige: number;
  pride: number;
  flair: number;
  teamwork: number;
  training: number;
}

export interface Survey {
  /** In the order of the sites. */
  standings: Standing[];
  giftBonusPercent: number;
  workerDiscountPercent: number;
}

/** Told of each effect as it lands, to explain a result. The amount is 0 from a giver too many. */
export type Witness = (
  receiver: Standing,
  giver: Standing,
  effect: Effect<BuildingType>,
  amount: number,
) => void;

/** The one reader of passive effects. Each step needs only the steps before, so order never matters. */
export function surveyTown(sites: readonly Site[], witness?: Witness): Survey {
  const standings = sites.map(standAlone);
  const givers = standings.filter(({ status }) => status !== 'unmanned');
  for (const giver of givers) giveReach(giver, standings, witness);

  const town = { gifts: 0, workerCost: 0 };
  const timesTaken = new Map<Effect<BuildingType>, Uint16Array>();
  for (const giver of givers) {
    const others = standings.filter((other) => other !== giver && covers(giver, other));
    for (const effect of giver.building.effects) {
      if ('when' in effect && !isMet(effect.when, others)) continue;
      switch (effect.keyword) {
        case 'reach':
          break;
        case 'staff':
          for (const receiver of [giver, ...others]) {
            if (receiver.status === 'automated') continue;
            receiver.slots = Math.min(receiver.slots + effect.amount, MOST_SLOTS);
            witness?.(receiver, giver, effect, effect.amount);
          }
          break;
        case 'prestige':
        case 'teamwork':
        case 'training': {
          const taken = timesTaken.get(effect) ?? new Uint16Array(standings.length);
          timesTaken.set(effect, taken);
          standings.forEach((receiver, index) => {
            if (!covers(giver, receiver) || !belongsTo(receiver.type, effect.to)) return;
            // Teamwork and Training are for workers, and an automated building has none.
            if (effect.keyword !== 'prestige' && receiver.status === 'automated') return;
            const earlierGivers = taken[index] ?? 0;
            const amount = earlierGivers < MOST_GIVERS_OF_A_TYPE ? effect.amount : 0;
            taken[index] = earlierGivers + 1;
            if (amount !== 0) receiver[effect.keyword] += amount;
            witness?.(receiver, giver, effect, amount);
          });
          break;
        }
        case 'pride':
        case 'flair': {
          const times = timesApplied(effect.each, others);
          giver[effect.keyword] += effect.amount * times;
          if (times > 0) witness?.(giver, giver, effect, effect.amount * times);
          break;
        }
        case 'gifts':
        case 'workerCost':
          town[effect.keyword] += effect.amount;
          witness?.(giver, giver, effect, effect.amount);
      }
    }
  }
  return {
    standings,
    giftBonusPercent: town.gifts,
    workerDiscountPercent: Math.min(Math.abs(town.workerCost), HIGHEST_DISCOUNT_PERCENT),
  };
}

function standAlone({ type, x, y, manned }: Site): Standing {
  const building = BUILDINGS[type];
  const slots = building.slots.length;
  const status = slots === 0 ? 'automated' : manned ? 'manned' : 'unmanned';
  const { range } = building;
  return {
    type,
    x,
    y,
    building,
    status,
    range,
    slots,
    prestige: 0,
    pride: 0,
    flair: 0,
    teamwork: 0,
    training: 0,
  };
}

function covers(giver: Standing, lot: Lot): boolean {
  return distance(giver, lot) <= giver.range;
}

function isReach({ keyword }: Effect<BuildingType>): boolean {
  return keyword === 'reach';
}

function giveReach(giver: Standing, standings: Standing[], witness?: Witness): void {
  const effect = giver.building.effects.find(isReach);
  if (!effect) return;
  for (const receiver of standings) {
    if (!covers(giver, receiver) || receiver.building.effects.some(isReach)) continue;
    receiver.range = Math.min(receiver.range + effect.amount, LONGEST_RANGE);
    witness?.(receiver, giver, effect, effect.amount);
  }
}
