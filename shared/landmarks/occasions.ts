import { addCapped } from '../basics/counting';
import { MINUTE } from '../basics/time';
import { LONGEST_ENCORE_WAIT, LONGEST_FLIGHT } from './content/stages';
import { powerOf, type Landmarks } from './state';

// The rules that wait for something to happen elsewhere. Each keeps its own count, and says what is due.

/** The gifts that the Big Wheel's trippers leave in so many of the manager's shifts. */
export function takeGifts(landmarks: Landmarks, shifts: number): number {
  const every = powerOf(landmarks, 'big-wheel');
  if (!every) return 0;
  const counted = landmarks.shiftsSinceGift + shifts;
  const gifts = Math.floor(counted / every);
  landmarks.shiftsSinceGift = counted % every;
  landmarks.records.gifts = addCapped(landmarks.records.gifts, gifts);
  return gifts;
}

/** Whether the golden donut just caught is the Observatory's comet. */
export function takeComet(landmarks: Landmarks): boolean {
  const every = powerOf(landmarks, 'observatory');
  if (!every) return false;
  const isComet = landmarks.goldenSinceComet + 1 >= every;
  landmarks.goldenSinceComet = isComet ? 0 : landmarks.goldenSinceComet + 1;
  if (isComet) landmarks.records.comets = addCapped(landmarks.records.comets, 1);
  return isComet;
}

/** The milliseconds of baking that a shift with these stars would play again. */
export function encoreFor(landmarks: Landmarks, stars: number, now: number): number {
  const waited = Math.min(Math.max(0, now - landmarks.encoreFrom), LONGEST_ENCORE_WAIT);
  return Math.floor((waited * stars * (powerOf(landmarks, 'opera-house') ?? 0)) / 100);
}

/** After a shift with no star the audience stays in its seats. */
export function takeEncore(landmarks: Landmarks, stars: number, now: number): number {
  const encore = encoreFor(landmarks, stars, now);
  if (encore === 0) return 0;
  landmarks.encoreFrom = now;
  landmarks.records.encores = addCapped(landmarks.records.encores, 1);
  return encore;
}

/** The milliseconds of Slow Rise that a golden donut adds to the `running`. */
export function flightFor(landmarks: Landmarks, running: number): number {
  const flight = (powerOf(landmarks, 'balloon-port') ?? 0) * MINUTE;
  return Math.max(0, Math.min(flight, LONGEST_FLIGHT - running));
}
