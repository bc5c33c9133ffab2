/** Working buildings of one family, side by side. */
export const SMALLEST_DISTRICT = 4;

/** What a building with no workers counts as. */
export const AUTOMATED_SKILL = 5;

/** The most that one family's districts can add to its machines. */
export const MOST_PERCENT = 100;
