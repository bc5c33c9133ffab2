import { addCapped } from '../basics/counting';
import { spendCoins } from '../basics/purse';
import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import { LANDMARK_IDS, LANDMARK_NAMES, type LandmarkId } from './content/landmarks';
import { MOST_LIT, nextStage, PRICES, type Stage } from './content/stages';
import type { LandmarksContext } from './context';
import { withLit } from './lights';
import { heightOf, type Landmarks } from './state';

export interface Offer {
  stage: Stage;
  price: number;
  status: 'ready' | 'unaffordable' | 'noPlan';
}

/** Null once it is finished. */
export function offerFor(
  landmarks: Landmarks,
  id: LandmarkId,
  { plans, purse }: LandmarksContext,
): Offer | null {
  const stage = nextStage(heightOf(landmarks, id));
  if (!stage) return null;
  const price = PRICES[id][stage];
  if (price > 0 && !plans.includes(id)) return { stage, price, status: 'noPlan' };
  return { stage, price, status: price <= purse.coins ? 'ready' : 'unaffordable' };
}

export function firstWithinReach(landmarks: Landmarks, context: LandmarksContext): LandmarkId | undefined {
  return LANDMARK_IDS.find((id) => offerFor(landmarks, id, context)?.status === 'ready');
}

/** A new landmark takes a light that is free. `stage` is named so that a press sent twice pays once. */
export function raise(landmarks: Landmarks, id: LandmarkId, stage: Stage, context: LandmarksContext): void {
  const offer = offerFor(landmarks, id, context);
  const name = LANDMARK_NAMES[id];
  if (offer?.stage !== stage)
    throw new Refusal('notNextStage', msg('That is not the next stage of the {name}.', { name }));
  if (offer.status === 'noPlan')
    throw new Refusal('noPlan', msg('You do not have the plans for the {name}.', { name }));
  spendCoins(context.purse, offer.price);
  landmarks.stages[id] = stage;
  landmarks.records.coinsSpent = addCapped(landmarks.records.coinsSpent, offer.price);
  if (stage === 1 && landmarks.lit.length < MOST_LIT)
    Object.assign(landmarks, withLit(landmarks, [...landmarks.lit, id], context.now));
  context.emit({ type: 'landmarkRaised', id, stage, lit: landmarks.lit.includes(id) });
}
