/** A shift is counted in steps, so that it plays the same at any frame rate. */
export const STEPS_PER_SECOND = 60;

/** How long a dancer takes from one table to the next. */
export const DANCE_STEPS = 2 * STEPS_PER_SECOND;

/** One picture of a walk cycle. */
export const STRIDE_STEPS = STEPS_PER_SECOND / 3;
