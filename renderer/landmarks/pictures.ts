import type { LandmarkId } from '../../shared/landmarks/content/landmarks';
import { LAST_STAGE, type Height, type Standing } from '../../shared/landmarks/content/stages';
import { drawLandmark, drawLantern, drawPlan } from '../art/landmarks/landmark';
import { isFredRetired } from '../ui/fred';
import { cachedPictures } from '../ui/pictures';

const urlOf = cachedPictures((id: LandmarkId, stage: Height, lit: boolean, isRetired: boolean) =>
  drawLandmark({ id, stage, lit }, isRetired),
);

export const lanternUrl = cachedPictures(drawLantern);
export const planUrl = cachedPictures(drawPlan);

export function landmarkUrl({ id, stage, lit }: Standing): string {
  return urlOf(id, stage, lit, isFredRetired());
}

/** In place of a bare plot, the blueprint of the finished landmark. */
export function portraitUrl(landmark: Standing): string {
  return landmark.stage > 0 ? landmarkUrl(landmark) : planUrl(landmark.id, LAST_STAGE);
}
