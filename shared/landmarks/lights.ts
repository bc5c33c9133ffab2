import { addCapped } from '../basics/counting';
import { Refusal } from '../basics/refusal';
import { SECOND } from '../basics/time';
import { timeUntilTurnAfter, turnTaken, type Cost } from '../basics/turns';
import { asDuration, msg } from '../text/phrase';
import { LANDMARK_IDS, LANDMARK_NAMES, type LandmarkId } from './content/landmarks';
import { MOST_LIT } from './content/stages';
import type { LandmarksContext } from './context';
import { raisedIn, type Landmarks } from './state';

/** Lighting into a free place is `free`. Putting one out takes the `turn`: or a swap could be made in two steps. */
export function costOf({ lit }: Landmarks, draft: readonly LandmarkId[]): Cost {
  if (lit.some((id) => !draft.includes(id))) return 'turn';
  return draft.length > lit.length ? 'free' : 'unchanged';
}

export function hasLightToSpare(landmarks: Landmarks): boolean {
  return landmarks.lit.length < Math.min(MOST_LIT, raisedIn(landmarks).length);
}

export function light(landmarks: Landmarks, draft: readonly LandmarkId[], context: LandmarksContext): void {
  const bare = draft.find((id) => !landmarks.stages[id]);
  if (bare)
    throw new Refusal('notRaised', msg('The {name} has not been raised.', { name: LANDMARK_NAMES[bare] }));
  const cost = costOf(landmarks, draft);
  if (cost === 'unchanged') return;
  if (cost === 'turn') {
    requireTurn(landmarks, context);
    landmarks.relit = turnTaken(context);
    landmarks.records.relightings = addCapped(landmarks.records.relightings, 1);
  }
  Object.assign(landmarks, withLit(landmarks, draft, context.now));
  context.emit({ type: 'landmarksLit', lit: [...landmarks.lit] });
}

/** A copy with just these lit, in their usual order. The Opera House gathers no audience in the dark. */
export function withLit(landmarks: Landmarks, lit: readonly LandmarkId[], now: number): Landmarks {
  return {
    ...landmarks,
    lit: LANDMARK_IDS.filter((id) => lit.includes(id)),
    encoreFrom: landmarks.lit.includes('opera-house') ? landmarks.encoreFrom : now,
  };
}

function requireTurn({ relit }: Landmarks, context: LandmarksContext): void {
  const wait = timeUntilTurnAfter(relit, context);
  if (wait === 0) return;
  throw new Refusal(
    'justRelit',
    msg('The lights can be changed again in {time}, or when Fred retires.', {
      time: asDuration(Math.ceil(wait / SECOND)),
    }),
  );
}
