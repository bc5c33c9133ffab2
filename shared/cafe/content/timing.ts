/** A shift is counted in steps, so that it plays the same at any frame rate. */
export const STEPS_PER_SECOND = 60;

/** One picture of a walk cycle. */
export const STRIDE_STEPS = STEPS_PER_SECOND / 3;
