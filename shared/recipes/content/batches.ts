import { HOUR, MINUTE } from '../../basics/time';

export const MOST_OPEN_RIDDLES = 3;

/** Until a first recipe is found a batch takes `first`. After that it takes longer with each, from `least` to `most`. */
export const BATCH_TIME = { first: MINUTE, least: 30 * MINUTE, perRecipe: 10 * MINUTE, most: 4 * HOUR };

/** Saves are checked against `most`, so it may only be raised. */
export const TRAYS = { secondAtRecipes: 8, most: 3 };
