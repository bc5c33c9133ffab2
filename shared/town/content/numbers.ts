// Saves are checked against LARGEST_MAP, LONGEST_TOWN_NAME and the MOST_ slots, workers, friends, gifts and undos,
// so those may only be raised. Postcards are checked against LEVEL_CURVE, SMALLEST_MAP and MAP_GROWS_AT:
// see "Retuning" in docs/designing-buildings.md.

export const HIGHEST_LEVEL = 100;
export const LONGEST_RANGE = 6;
export const MOST_SLOTS = 4;
export const MOST_GIVERS_OF_A_TYPE = 3;
export const HIGHEST_DISCOUNT_PERCENT = 50;
export const HIGHEST_SKILL = 10;

/** Level L takes `firstLevelUp` × (L − 1)^`exponent` prestige. */
export const LEVEL_CURVE = { firstLevelUp: 100, exponent: 3.5 };
export const KITCHEN_PERCENT_PER_LEVEL = 2;

export const SMALLEST_MAP = 6;
/** Each of these levels adds a row and a column of lots. */
export const MAP_GROWS_AT = [5, 10, 16, 22, 30, 40, 50, 62, 75, 90];
export const LARGEST_MAP = SMALLEST_MAP + MAP_GROWS_AT.length;

export const REFUND_PERCENT = 50;
export const MOST_UNDOS = 20;

export const MOST_WORKERS = 250;
/** In a list of workers. One query previews a page of them. */
export const WORKERS_A_PAGE = 6;
/** With n workers on the books, the next costs `first` × n^`exponent` coins. */
export const WORKER_COST = { first: 40, exponent: 1.15 };
/** Candidates' own skill goes up by one every so many levels. */
export const LEVELS_PER_CANDIDATE_SKILL = 20;

/** What a round teaches with no Training bonus. A hundred, so that a percentage adds whole points. */
export const EXPERIENCE_PER_ROUND = 100;
/** Rounds of practice, in all, that skills 1 to 10 take. */
export const ROUNDS_FOR_SKILL = [0, 5, 20, 60, 140, 300, 560, 950, 1500, 2300];

/** Gifts are counted in manager's shifts. */
export const GIFT_SHIFTS = { level: 5, friend: 3 };
export const MOST_FRIEND_GIFTS = 10;
export const MOST_FRIENDS = 20;

/** In characters, as a player counts them. */
export const LONGEST_TOWN_NAME = 30;
/** In UTF-16 code units: all that the first readers of a version 1 postcard take, and short enough for a file's name. */
export const SHORT_TOWN_NAME = 30;
