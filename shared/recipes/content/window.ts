import { DAY } from '../../basics/time';

/** How many recipes must have been found for each stand, from the left. */
export const STANDS_AT = [0, 0, 7, 18, 28] as const;

export const SAVED_ARRANGEMENTS = 3;

/** The absence after which a preview shows the Kitchen a second time. */
export const A_NIGHT = DAY / 3;

/** What a recipe's effect has to do with, so that a player can look it up. */
export const TOPICS = [
  'everything',
  'machines',
  'clicks',
  'golden',
  'away',
  'growing',
  'neighbours',
  'cafe',
  'town',
  'recipes',
] as const;
export type Topic = (typeof TOPICS)[number];
