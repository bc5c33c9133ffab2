import { asDuration, type Phrase } from '../../shared/text/phrase';

// Views give their times in seconds.
const MINUTE_IN_SECONDS = 60;
export const HOUR_IN_SECONDS = 60 * MINUTE_IN_SECONDS;
export const DAY_IN_SECONDS = 24 * HOUR_IN_SECONDS;

/** Rounded up to a whole `unit`, so that a screen left open has nothing to redraw each second. */
export function asWait(seconds: number, unit = MINUTE_IN_SECONDS): Phrase {
  return asDuration(Math.ceil(seconds / unit) * unit);
}
