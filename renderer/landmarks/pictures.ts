import type { LandmarkId } from '../../shared/landmarks/content/landmarks';
import { LAST_STAGE, type Height, type Standing } from '../../shared/landmarks/content/stages';
import { drawLandmark, drawLantern, drawPlan } from '../art/landmarks/landmark';
import { cachedPictures } from '../ui/pictures';

const urlOf = cachedPictures((id: LandmarkId, stage: Height, lit: boolean) =>
  drawLandmark({ id, stage, lit }),
);

export const lanternUrl = cachedPictures(drawLantern);
export const planUrl = cachedPictures(drawPlan);

export function landmarkUrl({ id, stage, lit }: Standing): string {
  return urlOf(id, stage, lit);
}

/** In place of a bare plot, the blueprint of the finished landmark. */
export function portraitUrl(landmark: Standing): string {
  return landmark.stage > 0 ? landmarkUrl(landmark) : planUrl(landmark.id, LAST_STAGE);
}
