import * as z from 'zod';
import { countSchema, millisecondsSchema } from './schemas';
import { DAY } from './time';

// The shop window and the landmarks' lights are free to change, but each only so often.

/** The last change that used up a turn: when, on the Career's clock, and after how many retirements. */
export const turnSchema = z.object({
  at: millisecondsSchema,
  retirements: countSchema,
});
export type Turn = z.output<typeof turnSchema>;

/** Of a change that is being tried out. */
export type Cost = 'unchanged' | 'free' | 'turn';

export interface TurnClock {
  windowChangesADay: number;
  /** The Career's clock. */
  now: number;
  retirements: number;
}

export function timeBetweenTurns({ windowChangesADay }: TurnClock): number {
  return DAY / windowChangesADay;
}

/** In milliseconds: 0 if it has come, as it has once Fred retires. */
export function timeUntilTurnAfter(last: Turn | null, clock: TurnClock): number {
  if (!last || clock.retirements > last.retirements) return 0;
  const wait = timeBetweenTurns(clock);
  return Math.max(0, Math.min(wait, last.at + wait - clock.now));
}

export function turnTaken({ now, retirements }: TurnClock): Turn {
  return { at: now, retirements };
}
