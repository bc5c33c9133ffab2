import {
  ARRIVAL_STEPS,
  CLOSING_MINUTE,
  LAST_ENTRY_MINUTE,
  OPEN_STEPS,
  OPENING_MINUTE,
  RELAXED_SLOWDOWN,
  SIGN_STEPS,
} from './content/timing';

interface Timed {
  steps: number;
  relaxed: boolean;
}

const STEPS_PER_MINUTE = OPEN_STEPS / (CLOSING_MINUTE - OPENING_MINUTE);

/** How many times the door can open in a shift: at opening time, and on every beat until last entry. */
export const POSSIBLE_ARRIVALS = Math.ceil(
  ((LAST_ENTRY_MINUTE - OPENING_MINUTE) * STEPS_PER_MINUTE) / ARRIVAL_STEPS,
);

/** The clock's own steps since 8:00 am: negative while the OPEN sign shows. */
function sinceOpening({ steps, relaxed }: Timed): number {
  return (steps - SIGN_STEPS) / (relaxed ? RELAXED_SLOWDOWN : 1);
}

export function minuteOfDay(shift: Timed): number {
  return OPENING_MINUTE + Math.floor(Math.max(0, sinceOpening(shift)) / STEPS_PER_MINUTE);
}

export function isClosingTime(shift: Timed): boolean {
  return sinceOpening(shift) >= OPEN_STEPS;
}

/** Which of the possible arrivals falls on this very step, if any. */
export function arrivalDue(shift: Timed): number | null {
  const beat = sinceOpening(shift) / ARRIVAL_STEPS;
  return Number.isInteger(beat) && beat >= 0 && beat < POSSIBLE_ARRIVALS ? beat : null;
}

export function arrivalsSoFar(shift: Timed): number {
  return Math.max(0, Math.floor(sinceOpening(shift) / ARRIVAL_STEPS) + 1);
}
