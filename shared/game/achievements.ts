import type { Achievement } from '../basics/achievement';
import { CAFE_ACHIEVEMENTS } from '../cafe/achievements';
import { KITCHEN_ACHIEVEMENTS } from '../kitchen/achievements';
import { TOWN_ACHIEVEMENTS } from '../town/achievements';
import type { PlaceName } from './content/places';
import type { Career } from './state';

type CareerAchievement = Achievement<Career> & { place: PlaceName };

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

const ACHIEVEMENTS = [
  ...inPlace('kitchen', KITCHEN_ACHIEVEMENTS),
  ...inPlace('cafe', CAFE_ACHIEVEMENTS),
  ...inPlace('town', TOWN_ACHIEVEMENTS),
];

function unearned(career: Career): CareerAchievement[] {
  const earned = new Set(career.achievements);
  return ACHIEVEMENTS.filter(({ id }) => !earned.has(id));
}

/** Records every achievement newly reached, and returns them. */
export function awardAchievements(career: Career): AchievementView[] {
  const reached = unearned(career).filter(({ progress, goal }) => progress(career) >= goal);
  career.achievements.push(...reached.map(({ id }) => id));
  return reached.map((achievement) => viewAchievement(career, achievement));
}

export function viewAchievements(career: Career): AchievementView[] {
  return ACHIEVEMENTS.map((achievement) => viewAchievement(career, achievement));
}

/** The achievement that is nearest, favouring easy ones, but not so much that one left aside stays up for ever. */
export function nextGoal(career: Career, place: PlaceName): AchievementView | null {
  const nearness = ({ progress, goal, rank }: AchievementView) => progress / goal - rank / 4;
  const [nearest] = unearned(career)
    .filter((achievement) => achievement.place === place)
    .map((achievement) => viewAchievement(career, achievement))
    .sort((a, b) => nearness(b) - nearness(a));
  return nearest ?? null;
}

function viewAchievement(career: Career, achievement: CareerAchievement): AchievementView {
  const earned = career.achievements.includes(achievement.id);
  const progress = earned ? achievement.goal : Math.min(achievement.progress(career), achievement.goal);
  return { ...achievement, progress, earned };
}
