import { asDuration, msg, type Phrase } from '../../shared/text/phrase';

const A_MONTH = 30 * 24 * 60 * 60;

/** A time on the shed's clock. A hopeless list runs to centuries, and the figure would tell the player nothing. */
export function asShedTime(seconds: number): Phrase {
  return seconds > A_MONTH ? msg('over a month') : asDuration(Math.ceil(seconds));
}
