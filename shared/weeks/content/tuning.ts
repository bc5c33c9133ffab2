export const DAYS_IN_WEEK = 5;
export const MOST_STARS_A_DAY = 3;
export const MOST_STARS_A_WEEK = DAYS_IN_WEEK * MOST_STARS_A_DAY;
export const STARS_TO_OPEN_TIER = 10;

/** Each day is dealt its largest hand, so that buying the fourth card changes none of the others. */
export const HAND = { usual: 3, largest: 4 };

/** What reputation does for the Kitchen. */
export const KITCHEN_SPEED = { percentEach: 1, mostPercent: 100 };

export const BUZZ_TO_A_PERCENT = 10;

export const BACK_ISSUES = 8;
