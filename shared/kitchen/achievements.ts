import { achievementsFrom } from '../basics/achievement';
import { ACHIEVEMENT_ROWS } from './content/achievements';
import { measure } from './measures';

export const KITCHEN_ACHIEVEMENTS = achievementsFrom(ACHIEVEMENT_ROWS, measure);
