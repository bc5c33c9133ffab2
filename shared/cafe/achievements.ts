import { achievementsFrom } from '../basics/achievement';
import { ACHIEVEMENT_ROWS, SPECIAL_ACHIEVEMENT_ROWS } from './content/achievements';
import { measure } from './measures';

export const CAFE_ACHIEVEMENTS = achievementsFrom(ACHIEVEMENT_ROWS, measure);
export const SPECIAL_ACHIEVEMENTS = achievementsFrom(SPECIAL_ACHIEVEMENT_ROWS, measure);
