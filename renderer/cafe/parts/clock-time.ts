import { msgFor, type Phrase } from '../../../shared/text/phrase';

/** "8:05 am", from minutes after midnight. It is a message, because Intl's English clock has 24 hours. */
export function clockTime(minute: number): Phrase {
  const hour24 = Math.floor(minute / 60);
  const values = { hour: hour24 % 12 || 12, hour24, minutes: String(minute % 60).padStart(2, '0') };
  return hour24 < 12
    ? msgFor('time of day: use {hour24} for a 24-hour clock', '{hour}:{minutes} am', values)
    : msgFor('time of day: use {hour24} for a 24-hour clock', '{hour}:{minutes} pm', values);
}
