import { DAY, HOUR, MINUTE } from '../basics/time';
import { MAP_AT } from '../branches/content/sites';
import { newBranches } from '../branches/state';
import { VALES } from '../commissions/content/vales';
import { newCommissions } from '../commissions/state';
import { newLandmarks } from '../landmarks/state';
import { newRecipes } from '../recipes/state';
import { newRegulars } from '../regulars/state';
import { townLevel } from '../town/levels';
import { newWagers } from '../wagers/state';
import { newWeeks } from '../weeks/state';
import { SYSTEM_IDS, type SystemId } from './content/systems';
import { beginDistricts, familiesWithEnough } from './districts';
import type { Emit } from './events';
import type { Career, Game } from './state';

const LEAST_TIME_BETWEEN = 10 * MINUTE;

interface Introduction {
  isDue: (career: Career) => boolean;
  begin: (career: Career) => void;
}

const INTRODUCTIONS: Record<SystemId, Introduction> = {
  recipes: {
    // Not on the visit of a first retirement, which brings the perks.
    isDue: ({ kitchen: { timePlayed, bestOvenLevel, retirements } }) =>
      (timePlayed >= 20 * HOUR && bestOvenLevel > 0) || (timePlayed >= 3 * HOUR && retirements >= 2),
    begin: (career) => (career.recipes = newRecipes()),
  },
  regulars: {
    isDue: ({ recipes, kitchen, cafe: { records } }) =>
      recipes !== null &&
      kitchen.timePlayed >= 2.5 * DAY &&
      (records.shifts ?? 0) + (records.managerShifts ?? 0) >= 3,
    begin: (career) => (career.regulars = newRegulars()),
  },
  wagers: {
    isDue: ({ recipes, kitchen }) => recipes !== null && kitchen.timePlayed >= 4.25 * DAY,
    begin: (career) => (career.wagers = newWagers()),
  },
  districts: {
    isDue: ({ kitchen, town }) => kitchen.timePlayed >= 5.75 * DAY && familiesWithEnough(town).length > 0,
    begin: beginDistricts,
  },
  weeks: {
    isDue: ({ regulars, kitchen }) => regulars !== null && kitchen.timePlayed >= 7.9 * DAY,
    begin: (career) => (career.weeks = newWeeks(career.cafe.random.state)),
  },
  commissions: {
    // After the recipe book, which takes a village's ingredient.
    isDue: ({ recipes, kitchen, town }) =>
      recipes !== null && kitchen.timePlayed >= 11.5 * DAY && townLevel(town) >= VALES[0].level,
    begin: (career) => (career.commissions = newCommissions()),
  },
  landmarks: {
    isDue: ({ kitchen, commissions }) => kitchen.timePlayed >= 17.5 * DAY && commissions !== null,
    begin: (career) => (career.landmarks = newLandmarks()),
  },
  branches: {
    isDue: ({ recipes, kitchen }) => recipes !== null && kitchen.lifetimeDonuts.gte(MAP_AT),
    begin: (career) =>
      (career.branches = newBranches(career.kitchen.random.state, career.kitchen.branch.run.upgrades)),
  },
};

/** The first system that is due, unless another began in the last ten minutes. */
export function nextToMeet(career: Career): SystemId | undefined {
  const { metAt, kitchen } = career;
  if (kitchen.timePlayed - Math.max(...Object.values(metAt)) < LEAST_TIME_BETWEEN) return undefined;
  return SYSTEM_IDS.find((id) => metAt[id] === undefined && INTRODUCTIONS[id].isDue(career));
}

/** Starts the next system, unless a shift is being played. Call it only while the player is looking. */
export function introduceNext({ playing, career }: Game, emit: Emit): void {
  if (playing !== 'career' || career.cafe.shift?.paused === false) return;
  const system = nextToMeet(career);
  if (!system) return;
  meet(career, system);
  emit({ place: 'game', event: { type: 'introduced', system } });
}

export function meet(career: Career, system: SystemId): void {
  career.metAt[system] = career.kitchen.timePlayed;
  // A save that has the state but not the meeting, as after an edit, keeps what it has.
  if (career[system] === null) INTRODUCTIONS[system].begin(career);
}
