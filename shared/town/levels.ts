import { memoizeByObject } from '../basics/memoize';
import { BUILDING_TYPES, BUILDINGS, type BuildingType } from './content/catalogue';
import {
  HIGHEST_LEVEL,
  KITCHEN_PERCENT_PER_LEVEL,
  LEVEL_CURVE,
  MAP_GROWS_AT,
  SMALLEST_MAP,
} from './content/numbers';
import type { Lot } from './lots';

// Three significant digits read well, and come out the same whichever machine's Math.pow made them.
const THRESHOLDS = Array.from({ length: HIGHEST_LEVEL }, (_, levelsGained) =>
  Number((LEVEL_CURVE.firstLevelUp * levelsGained ** LEVEL_CURVE.exponent).toPrecision(3)),
);

/** Infinity beyond the highest level. */
export function prestigeForLevel(level: number): number {
  return THRESHOLDS[level - 1] ?? Infinity;
}

export function townLevel({ prestige }: { prestige: number }): number {
  return THRESHOLDS.findLastIndex((threshold) => prestige >= threshold) + 1;
}

export function kitchenBonusPercent(level: number): number {
  return KITCHEN_PERCENT_PER_LEVEL * (level - 1);
}

/** What the Kitchen's production is multiplied by. */
export function kitchenBonus(level: number): number {
  return (100 + kitchenBonusPercent(level)) / 100;
}

/** Lots along each side. */
export function mapSize(level: number): number {
  return SMALLEST_MAP + MAP_GROWS_AT.filter((growsAt) => growsAt <= level).length;
}

/** The map of its level, or more if it was built when that level's map was larger. */
export function mapSizeOf(town: { prestige: number; buildings: readonly Lot[] }): number {
  return Math.max(mapSize(townLevel(town)), reachOf(town.buildings));
}

const reachOf = memoizeByObject((lots: readonly Lot[]) =>
  Math.max(0, ...lots.map(({ x, y }) => Math.max(x, y) + 1)),
);

export function buildingsUnlockedAt(level: number): BuildingType[] {
  return BUILDING_TYPES.filter((type) => BUILDINGS[type].level === level);
}

/** The next level that unlocks a building, if any does. */
export function nextUnlockLevel(level: number): number | undefined {
  return BUILDING_TYPES.map((type) => BUILDINGS[type].level).find((unlocksAt) => unlocksAt > level);
}
