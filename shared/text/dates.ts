import { memoize } from '../basics/memoize';
import { ENGLISH } from './language';

/** English is written with its dates in several orders, so there the system's way stands. */
export const momentFormat = memoize(
  (tag: string) =>
    new Intl.DateTimeFormat(tag === ENGLISH.tag ? undefined : tag, {
      dateStyle: 'medium',
      timeStyle: 'short',
    }),
);

/** British English would have a 24-hour clock, which no café there does. */
export const timeOfDayFormat = memoize(
  (tag: string) =>
    new Intl.DateTimeFormat(tag, {
      hour: 'numeric',
      minute: '2-digit',
      timeZone: 'UTC',
      hourCycle: tag === ENGLISH.tag ? 'h12' : undefined,
    }),
);
