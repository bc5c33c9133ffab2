import { memoizeByObject } from '../basics/memoize';
import { BUILDINGS } from './content/catalogue';
import { ROLES } from './content/roles';
import { figuresOf, type TownFigures } from './figures';
import { mapSizeOf, townLevel } from './levels';
import type { Town } from './state';

/** Something countable about a Town. */
export type Measure =
  | 'level'
  | 'rounds'
  | 'buildings'
  | 'workers'
  | 'friends'
  | 'newRoles'
  | 'busyLotsPercent'
  | keyof Town['tally']
  | keyof ReturnType<typeof measureFigures>;

/** How far the player has come, for achievements. */
export function measure(town: Town, what: Measure): number {
  switch (what) {
    case 'level':
      return townLevel(town);
    case 'rounds':
      return town.rounds;
    case 'buildings':
    case 'workers':
    case 'friends':
      return town[what].length;
    case 'replaced':
    case 'undone':
      return town.tally[what];
    case 'newRoles':
      return Object.keys(town.formerRoles).length;
    case 'busyLotsPercent': {
      const { manned, automated } = measureFigures(figuresOf(town));
      return Math.floor((100 * (manned + automated)) / mapSizeOf(town) ** 2);
    }
    default:
      return measureFigures(figuresOf(town))[what];
  }
}

// Achievements are checked after every command, so whatever walks the town is kept until it changes.
const measureFigures = memoizeByObject(({ score, skills, typeCounts, roleCounts }: TownFigures) => {
  const allStats = score.buildings.map(({ stats }) => stats);
  return {
    prestigePerRound: score.prestigePerRound,
    giftBonus: score.giftBonusPercent,
    discount: score.workerDiscountPercent,
    types: typeCounts.size,
    families: new Set([...typeCounts.keys()].map((type) => BUILDINGS[type].family)).size,
    roles: ROLES.filter((role) => roleCounts[role] > 0).length,
    manned: allStats.filter(({ status }) => status === 'manned').length,
    automated: allStats.filter(({ status }) => status === 'automated').length,
    bestSkill: highest([...skills.values()].flatMap((all) => Object.values(all))),
    largestCrew: highest(score.buildings.map(({ place }) => place.workers.filter(Boolean).length)),
    garageRange: highest(allStats.map(({ type, range }) => (type === 'garage' ? range : 0))),
    bestBuilding: highest(score.buildings.map(({ prestige }) => prestige)),
  };
});

function highest(values: number[]): number {
  return Math.max(0, ...values);
}
