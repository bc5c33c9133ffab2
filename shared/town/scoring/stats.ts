import { BUILDING_TYPES, BUILDINGS, type Building, type BuildingType } from '../content/catalogue';
import type { Lot } from '../lots';

/** All that passive effects depend on. Skills come into it later, in score.ts. */
export interface Site extends Lot {
  type: BuildingType;
  manned: boolean;
}

export type Status = 'manned' | 'unmanned' | 'automated';

/** A building, with all that passive effects have done to it. Each bonus is named after its keyword. */
export interface BuildingStats extends Lot {
  /** Its place among the sites. */
  index: number;
  type: BuildingType;
  typeIndex: number;
  building: Building;
  givesReach: boolean;
  status: Status;
  range: number;
  slots: number;
  prestige: number;
  pride: number;
  flair: number;
  teamwork: number;
  training: number;
}

const TEMPLATES = Object.fromEntries(
  BUILDING_TYPES.map((type, typeIndex) => {
    const building = BUILDINGS[type];
    const slots = building.slots.length;
    const template: BuildingStats = {
      index: 0,
      x: 0,
      y: 0,
      type,
      typeIndex,
      building,
      givesReach: building.effects.some(({ keyword }) => keyword === 'reach'),
      status: slots === 0 ? 'automated' : 'unmanned',
      range: building.range,
      slots,
      prestige: 0,
      pride: 0,
      flair: 0,
      teamwork: 0,
      training: 0,
    };
    return [type, template];
  }),
) as Record<BuildingType, BuildingStats>;

/** Before any effect has reached it. */
export function standAlone({ type, x, y, manned }: Site, index: number): BuildingStats {
  const stats = { ...TEMPLATES[type] };
  stats.index = index;
  stats.x = x;
  stats.y = y;
  if (manned && stats.slots > 0) stats.status = 'manned';
  return stats;
}

/** `distance` is written out here, since this loop is most of the cost of scoring a large town. */
export function othersInRange(giver: BuildingStats, allStats: readonly BuildingStats[]): BuildingStats[] {
  const { x, y, range } = giver;
  const others = [];
  for (const other of allStats) {
    if (Math.abs(other.x - x) <= range && Math.abs(other.y - y) <= range && other !== giver)
      others.push(other);
  }
  return others;
}
