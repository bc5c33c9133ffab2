import { DAY, HOUR } from '../../basics/time';
import type { LandmarkId } from './landmarks';

export const STAGES = [1, 2, 3] as const;
export type Stage = (typeof STAGES)[number];
export const LAST_STAGE: Stage = 3;

export const MOST_LIT = 3;

type ByStage = Readonly<Record<Stage, number>>;

/** In coins. The stage that costs none is Fred's present, and needs no plans either. */
export const PRICES: Record<LandmarkId, ByStage> = {
  'clock-tower': { 1: 0, 2: 60_000, 3: 300_000 },
  glasshouse: { 1: 40_000, 2: 130_000, 3: 450_000 },
  'big-wheel': { 1: 70_000, 2: 180_000, 3: 550_000 },
  aqueduct: { 1: 100_000, 2: 240_000, 3: 650_000 },
  observatory: { 1: 130_000, 2: 300_000, 3: 850_000 },
  'opera-house': { 1: 160_000, 2: 360_000, 3: 1_000_000 },
  'balloon-port': { 1: 200_000, 2: 420_000, 3: 1_200_000 },
  'great-donut': { 1: 520_000, 2: 550_000, 3: 1_900_000 },
};

/** The one number in each landmark's rule. `describeRule` has the sentences that they go in. */
export const POWERS: Record<LandmarkId, ByStage> = {
  /** Lots along each side of the square, from A1, that works twice. */
  'clock-tower': { 1: 3, 2: 5, 3: 6 },
  /** Percent of each set's bonus that is given again. */
  glasshouse: { 1: 50, 2: 75, 3: 100 },
  /** Manager's shifts to a gift. */
  'big-wheel': { 1: 12, 2: 8, 3: 6 },
  /** Percent of a machine's shortfall that is made up. */
  aqueduct: { 1: 15, 2: 25, 3: 35 },
  /** Golden donuts to a comet. */
  observatory: { 1: 8, 2: 5, 3: 3 },
  /** Percent of the time since the last encore that each star bakes again. */
  'opera-house': { 1: 4, 2: 6, 3: 8 },
  /** Minutes of Slow Rise that each golden donut brings. */
  'balloon-port': { 1: 20, 2: 40, 3: 60 },
  /** Percent of the sprinkles still to come that count already. */
  'great-donut': { 1: 8, 2: 14, 3: 20 },
};

/** What an encore can look back over. */
export const LONGEST_ENCORE_WAIT = DAY;
/** The balloons add no Slow Rise beyond this. */
export const LONGEST_FLIGHT = 8 * HOUR;

/** 0 for a bare plot. */
export type Height = Stage | 0;

export function nextStage(height: Height): Stage | null {
  return STAGES.find((stage) => stage > height) ?? null;
}

/** All that a picture of a landmark needs. */
export interface Standing {
  id: LandmarkId;
  stage: Height;
  lit: boolean;
}
