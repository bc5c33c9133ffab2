import type { ProducerId } from '../kitchen/content/items';
import type { TownAction } from '../town/actions';
import type { Family } from '../town/content/building';
import type { Change } from '../town/forecast';
import type { Lot } from '../town/lots';
import type { DistrictNews } from './events';
import { asSaved, type NamedDistrict } from './naming';
import type { Named } from './state';
import { pointsOf, type Surveyed } from './survey';

/** The Kitchen's side of a change to the Town. */
export interface Trade {
  /** How much faster the whole Kitchen would run than it does now. Negative if slower. */
  kitchenPercent: number;
  /** Each family whose points would change, and the percent that they add to its machines. */
  families: { family: Family; points: Change; percent: Change }[];
  news: DistrictNews[];
}

/** Something free that would help, with both sides of it. */
export interface Step {
  action: Extract<TownAction, { type: 'move' | 'assign' }>;
  trade: Trade;
  prestigePerRound: Change;
}

export interface DistrictView extends Named {
  squares: number;
  points: number;
}

export interface FamilyView {
  family: Family;
  producers: ProducerId[];
  /** What those make, out of all that the Kitchen does: from 0 to 1. */
  share: number;
  points: number;
  percent: number;
  /** Its buildings that are manned or automated, in a district or not. */
  working: number;
}

export interface DistrictsView {
  mapSize: number;
  surveyed: readonly Surveyed[];
  districts: DistrictView[];
  families: FamilyView[];
  /** How much faster the whole Kitchen runs than it would with no districts. */
  kitchenPercent: number;
  /** The family that `steps` and `nextLot` would help. */
  chosen: Family;
  steps: Step[];
  nextLot: Lot | null;
}

export function viewDistrict(district: NamedDistrict): DistrictView {
  return { ...asSaved(district), squares: district.squares.length, points: pointsOf(district) };
}
