import { asDuration, msg, type Phrase } from '../../shared/text/phrase';
import { DAY_IN_SECONDS, HOUR_IN_SECONDS } from '../ui/durations';

const MONTH_IN_SECONDS = 30 * DAY_IN_SECONDS;

/** Seconds on the shed's clock. It counts hours and never days, since a few minutes can decide a medal. */
export function asShedTime(seconds: number): Phrase {
  if (seconds > MONTH_IN_SECONDS) return msg('over a month');
  if (seconds < HOUR_IN_SECONDS) return asDuration(Math.ceil(seconds));
  const inMinutes = Math.ceil(seconds / 60);
  const [hours, minutes] = [Math.floor(inMinutes / 60), inMinutes % 60];
  return minutes > 0 ? msg('{hours} h {minutes} min', { hours, minutes }) : msg('{hours} h', { hours });
}
