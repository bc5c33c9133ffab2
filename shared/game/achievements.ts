import type { Achievement } from '../basics/achievement';
import { memoizeLatest } from '../basics/memoize';
import { DAY } from '../basics/time';
import { BRANCHES_ACHIEVEMENTS } from '../branches/achievements';
import { CAFE_ACHIEVEMENTS, SPECIAL_ACHIEVEMENTS } from '../cafe/achievements';
import { COMMISSIONS_ACHIEVEMENTS } from '../commissions/achievements';
import { DISTRICTS_ACHIEVEMENTS } from '../districts/achievements';
import { KITCHEN_ACHIEVEMENTS } from '../kitchen/achievements';
import { LANDMARKS_ACHIEVEMENTS } from '../landmarks/achievements';
import { BOOK_ACHIEVEMENTS } from '../recipes/book/achievements';
import { REGULARS_ACHIEVEMENTS } from '../regulars/achievements';
import { SURPRISES_ACHIEVEMENTS } from '../surprises/achievements';
import { TOWN_ACHIEVEMENTS } from '../town/achievements';
import { WAGERS_ACHIEVEMENTS } from '../wagers/achievements';
import { WEEKS_ACHIEVEMENTS } from '../weeks/achievements';
import type { PlaceName } from './content/places';
import { SYSTEM_IDS, type SystemId } from './content/systems';
import { CROSSING_ACHIEVEMENTS } from './crossing-achievements';
import type { Career } from './state';

type CareerAchievement = Achievement<Career> & { place: PlaceName; systems?: SystemId[] };

export interface AchievementView extends Omit<CareerAchievement, 'progress'> {
  progress: number;
  earned: boolean;
}

function inPlace<Place extends PlaceName>(place: Place, rows: readonly Achievement<Career[Place]>[]) {
  return rows.map((row): CareerAchievement => ({
    ...row,
    place,
    progress: (career) => row.progress(career[place]),
  }));
}

/** A system's rows are listed under the place where it is found. */
function inSystem<System extends SystemId>(
  system: System,
  place: PlaceName,
  rows: readonly Achievement<NonNullable<Career[System]>>[],
) {
  return rows.map((row): CareerAchievement => ({
    ...row,
    place,
    systems: [system],
    progress({ [system]: state }) {
      return state ? row.progress(state) : 0;
    },
  }));
}

const ACHIEVEMENTS: CareerAchievement[] = [
  ...inPlace('kitchen', KITCHEN_ACHIEVEMENTS),
  ...inPlace('cafe', CAFE_ACHIEVEMENTS),
  ...inPlace('town', TOWN_ACHIEVEMENTS),
  ...inPlace('cafe', SPECIAL_ACHIEVEMENTS).map((row): CareerAchievement => ({
    ...row,
    systems: ['recipes'],
  })),
  ...inSystem('recipes', 'kitchen', BOOK_ACHIEVEMENTS),
  ...inSystem('regulars', 'cafe', REGULARS_ACHIEVEMENTS),
  ...inSystem('wagers', 'kitchen', WAGERS_ACHIEVEMENTS),
  ...inSystem('districts', 'town', DISTRICTS_ACHIEVEMENTS),
  ...inSystem('weeks', 'cafe', WEEKS_ACHIEVEMENTS),
  ...inSystem('commissions', 'town', COMMISSIONS_ACHIEVEMENTS),
  ...inSystem('landmarks', 'town', LANDMARKS_ACHIEVEMENTS),
  ...SURPRISES_ACHIEVEMENTS.map((row): CareerAchievement => ({
    ...row,
    progress: ({ surprises }) => row.progress(surprises),
  })),
  ...inSystem('branches', 'kitchen', BRANCHES_ACHIEVEMENTS),
  ...CROSSING_ACHIEVEMENTS,
];

function systemsMet(career: Career): SystemId[] {
  return SYSTEM_IDS.filter((system) => career[system] !== null);
}

/** Those of a system are not listed, counted or offered until it has been met. */
function known(met: SystemId[]): CareerAchievement[] {
  return ACHIEVEMENTS.filter(({ systems = [] }) => systems.every((system) => met.includes(system)));
}

/** It is asked for after every command, and seldom changes. */
function unearned(career: Career): CareerAchievement[] {
  return latestUnearned(career, { met: systemsMet(career), earned: career.achievements.slice() });
}

const latestUnearned = memoizeLatest(({ met, earned }: { met: SystemId[]; earned: string[] }) =>
  known(met).filter(({ id }) => !earned.includes(id)),
);

/** Records every achievement newly reached, and returns them. */
export function awardAchievements(career: Career): AchievementView[] {
  const reached = unearned(career).filter(({ progress, goal }) => progress(career) >= goal);
  career.achievements.push(...reached.map(({ id }) => id));
  return reached.map((achievement) => viewAchievement(career, achievement));
}

export function viewAchievements(career: Career): AchievementView[] {
  return known(systemsMet(career)).map((achievement) => viewAchievement(career, achievement));
}

/** In the first week goals fall daily. Later one can stand for months, so the nearest few take turns. */
const TURNS_FROM_DAY = 7;
const GOALS_IN_TURN = 3;

/** One of the nearest achievements, favouring easy ones. */
export function nextGoal(career: Career, place: PlaceName): AchievementView | null {
  const nearness = ({ progress, goal, rank }: AchievementView) => progress / goal - rank / 4;
  const nearest = unearned(career)
    .filter((achievement) => achievement.place === place && !achievement.hint)
    .map((achievement) => viewAchievement(career, achievement))
    .sort((a, b) => nearness(b) - nearness(a))
    .slice(0, GOALS_IN_TURN);
  const turn = Math.max(0, Math.floor(career.kitchen.timePlayed / DAY) - TURNS_FROM_DAY);
  return nearest[turn % nearest.length] ?? null;
}

function viewAchievement(career: Career, achievement: CareerAchievement): AchievementView {
  const earned = career.achievements.includes(achievement.id);
  const progress = earned ? achievement.goal : Math.min(achievement.progress(career), achievement.goal);
  const description = (!earned && achievement.hint) || achievement.description;
  return { ...achievement, description, progress, earned };
}
