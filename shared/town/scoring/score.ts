import { pairUp, sumOf } from '../../basics/lists';
import { BUILDINGS, type BuildingType } from '../content/catalogue';
import { ANYONE, type Skills, type Slot } from '../content/roles';
import type { Lot } from '../lots';
import { skillInSlot } from '../skills';
import type { Site, BuildingStats } from './stats';
import { surveyTown, type Witness } from './survey';

/** A building and who is in each of its slots, in order. Null, or a short list, means empty. */
export interface Workplace<Worker = Skills> extends Lot {
  type: BuildingType;
  workers: readonly (Worker | null)[];
}

export interface ScoredBuilding<Place> {
  place: Place;
  stats: BuildingStats;
  prestige: number;
}

export interface Score<Place> {
  buildings: ScoredBuilding<Place>[];
  prestigePerRound: number;
  giftBonusPercent: number;
  workerDiscountPercent: number;
}

/** What a town makes in a round. Its workers must be in slots that exist: see settle.ts. */
export function scoreTown<Place extends Workplace>(
  places: readonly Place[],
  witness?: Witness,
): Score<Place> {
  const { allStats, ...bonuses } = surveyTown(places.map(siteOf), witness);
  const buildings = pairUp(places, allStats).map(([place, stats]) => ({
    place,
    stats,
    prestige: prestigeOf(stats, workOf(place)),
  }));
  return { buildings, prestigePerRound: sumOf(buildings, ({ prestige }) => prestige), ...bonuses };
}

export function siteOf({ type, x, y, workers }: Workplace<unknown>): Site {
  return { type, x, y, manned: workers.some((worker) => worker !== null) };
}

/** A slot that Staff adds is a copy of the building's first. */
export function slotAt(type: BuildingType, index: number): Slot {
  const { slots } = BUILDINGS[type];
  return slots[index] ?? slots[0] ?? ANYONE;
}

/** A worker's 0.9 + skill / 10, in twentieths: a whole number, even for the half skills of an AND slot. */
export function effortAt(skill: number): number {
  return 18 + 2 * skill;
}

/** What a building makes before any bonus. */
export function workOf({ type, workers }: Workplace): number {
  const effort = sumOf(workers, (skills, slot) =>
    skills ? effortAt(skillInSlot(skills, slotAt(type, slot))) : 0,
  );
  return workFrom(BUILDINGS[type].base, effort);
}

export function workFrom(base: number, effort: number): number {
  return Math.floor((base * effort) / 20);
}

/** Rounded down. A penalty can take all of the work, but no more. */
export function withPercent(work: number, percent: number): number {
  return Math.floor((work * Math.max(0, 100 + percent)) / 100);
}

export function prestigeOf(stats: BuildingStats, work: number): number {
  const { status, building, flair, teamwork, prestige, pride } = stats;
  if (status === 'unmanned') return 0;
  const made = status === 'automated' ? building.base : withPercent(withPercent(work, flair), teamwork);
  return Math.max(0, made + prestige + pride);
}
