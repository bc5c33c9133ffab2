import type { Effect } from '../content/building';
import type { BuildingType } from '../content/catalogue';
import {
  HIGHEST_DISCOUNT_PERCENT,
  LONGEST_RANGE,
  MOST_GIVERS_OF_A_TYPE,
  MOST_SLOTS,
} from '../content/numbers';
import { isMet, membersOf, timesApplied } from './neighbours';
import { othersInRange, standAlone, type Site, type BuildingStats } from './stats';

type AnyEffect = Effect<BuildingType>;
type AreaBonus = Extract<AnyEffect, { keyword: 'prestige' | 'teamwork' | 'training' }>;

export interface Survey {
  /** In the order of the sites. */
  allStats: BuildingStats[];
  giftBonusPercent: number;
  workerDiscountPercent: number;
}

/** Told of each effect as it lands, to explain a result. The amount is 0 from a giver too many. */
export type Witness = (
  receiver: BuildingStats,
  giver: BuildingStats,
  effect: AnyEffect,
  amount: number,
) => void;

interface Work extends Survey {
  /** For each area bonus, how many of its givers each building has taken it from. */
  giversTaken: Map<AreaBonus, number[]>;
  witness: Witness | undefined;
}

/**
 * The one reader of passive effects. Reach goes first, and every other effect depends only on the
 * ranges that result, so the order of building cannot matter.
 */
export function surveyTown(sites: readonly Site[], witness?: Witness): Survey {
  return surveyOf(() => true, sites, witness);
}

/** How many slots each site has. Only Reach and Staff decide that, so most givers can be passed over. */
export function slotsOf(sites: readonly Site[]): number[] {
  const decidesSlots = ({ givesReach, building }: BuildingStats) =>
    givesReach || building.effects.some(({ keyword }) => keyword === 'staff');
  return surveyOf(decidesSlots, sites).allStats.map(({ slots }) => slots);
}

function surveyOf(
  isHeeded: (giver: BuildingStats) => boolean,
  sites: readonly Site[],
  witness?: Witness,
): Survey {
  const allStats = sites.map(standAlone);
  const work: Work = {
    allStats,
    giftBonusPercent: 0,
    workerDiscountPercent: 0,
    giversTaken: new Map(),
    witness,
  };
  const givers = allStats.filter((stats) => stats.status !== 'unmanned' && isHeeded(stats));
  // Those that give Reach never get any, so all their effects can be applied in the first pass.
  for (const giver of givers) if (giver.givesReach) applyEffects(giver, work);
  for (const giver of givers) if (!giver.givesReach) applyEffects(giver, work);
  const workerDiscountPercent = Math.min(work.workerDiscountPercent, HIGHEST_DISCOUNT_PERCENT);
  return { allStats, giftBonusPercent: work.giftBonusPercent, workerDiscountPercent };
}

function applyEffects(giver: BuildingStats, work: Work): void {
  const { witness } = work;
  const others = othersInRange(giver, work.allStats);
  for (const effect of giver.building.effects) {
    if ('when' in effect && !isMet(effect.when, others)) continue;
    const { amount } = effect;
    switch (effect.keyword) {
      case 'reach':
        for (const receiver of others) {
          if (receiver.givesReach) continue;
          receiver.range = Math.min(receiver.range + amount, LONGEST_RANGE);
          witness?.(receiver, giver, effect, amount);
        }
        break;
      case 'staff':
        for (const receiver of [giver, ...others]) {
          if (receiver.status === 'automated') continue;
          receiver.slots = Math.min(receiver.slots + amount, MOST_SLOTS);
          witness?.(receiver, giver, effect, amount);
        }
        break;
      case 'prestige':
      case 'teamwork':
      case 'training':
        giveAreaBonus(giver, [giver, ...others], effect, work);
        break;
      case 'pride':
      case 'flair': {
        const times = timesApplied(effect.each, others);
        giver[effect.keyword] += amount * times;
        if (times > 0) witness?.(giver, giver, effect, amount * times);
        break;
      }
      case 'gifts':
        work.giftBonusPercent += amount;
        witness?.(giver, giver, effect, amount);
        break;
      case 'workerCost':
        work.workerDiscountPercent -= amount;
        witness?.(giver, giver, effect, amount);
    }
  }
}

function giveAreaBonus(
  giver: BuildingStats,
  receivers: BuildingStats[],
  effect: AreaBonus,
  work: Work,
): void {
  const { keyword, amount } = effect;
  const members = membersOf(effect.to);
  const giversTaken = work.giversTaken.get(effect) ?? work.allStats.map(() => 0);
  work.giversTaken.set(effect, giversTaken);
  for (const receiver of receivers) {
    // Teamwork and Training are for workers, and an automated building has none.
    if (!members[receiver.typeIndex] || (keyword !== 'prestige' && receiver.slots === 0)) continue;
    const taken = giversTaken[receiver.index] ?? 0;
    const counts = taken < MOST_GIVERS_OF_A_TYPE;
    if (counts) {
      giversTaken[receiver.index] = taken + 1;
      if (keyword === 'prestige') receiver.prestige += amount;
      else if (keyword === 'teamwork') receiver.teamwork += amount;
      else receiver.training += amount;
    }
    work.witness?.(receiver, giver, effect, counts ? amount : 0);
  }
}
