/** A shift is counted in steps, so that it plays the same at any frame rate. */
export const STEPS_PER_SECOND = 60;

export const SIGN_STEPS = 3 * STEPS_PER_SECOND;
export const OPEN_STEPS = 140 * STEPS_PER_SECOND;
export const ARRIVAL_STEPS = 4 * STEPS_PER_SECOND;
export const EATING_STEPS = 5 * STEPS_PER_SECOND;
/** One picture of a walk cycle. */
export const STRIDE_STEPS = STEPS_PER_SECOND / 3;

/** Minutes after midnight, on the wall clock. */
export const OPENING_MINUTE = 8 * 60;
export const CLOSING_MINUTE = 15 * 60;
export const LAST_ENTRY_MINUTE = CLOSING_MINUTE - 20;

export const RELAXED_SLOWDOWN = 1.5;
