import type { BuildingRow } from './building';
import { BASIC } from './families/basic';
import { CORPORATE } from './families/corporate';
import { SERVICE } from './families/service';
import { START_UP } from './families/start-up';
import { UNION_FRIENDLY } from './families/union-friendly';

const ROWS = { ...BASIC, ...UNION_FRIENDLY, ...CORPORATE, ...START_UP, ...SERVICE };

/** Saved, and written on postcards, so never renamed. */
export type BuildingType = keyof typeof ROWS;
export type Building = BuildingRow<BuildingType>;

export const BUILDINGS: Record<BuildingType, Building> = ROWS;

/** In the order of the shop: by level, then by cost. */
export const BUILDING_TYPES = (Object.keys(ROWS) as BuildingType[]).toSorted(
  (first, second) => ROWS[first].level - ROWS[second].level || ROWS[first].cost - ROWS[second].cost,
);
