import { recordOf } from '../../../shared/basics/lists';
import { VALES } from '../../../shared/commissions/content/vales';
import { meet } from '../../../shared/game/introductions';
import type { Career } from '../../../shared/game/state';
import { LANDMARK_IDS, type LandmarkId } from '../../../shared/landmarks/content/landmarks';
import type { Stage } from '../../../shared/landmarks/content/stages';
import { withLit } from '../../../shared/landmarks/lights';
import { newLandmarks, type Landmarks } from '../../../shared/landmarks/state';

export function allAt(stage: Stage): Landmarks['stages'] {
  return recordOf(LANDMARK_IDS, () => stage);
}

/** Silver from every village that holds one of these. */
export function givePlans(career: Career, plans: readonly LandmarkId[] = LANDMARK_IDS): void {
  meet(career, 'commissions');
  const villages = VALES.filter(({ plan }) => plans.includes(plan)).flatMap((vale) => vale.villages);
  for (const village of villages) career.commissions!.medals[village] = 2;
}

export function giveLandmarks(
  career: Career,
  stages: Landmarks['stages'],
  lit: readonly LandmarkId[] = [],
): Landmarks {
  meet(career, 'landmarks');
  return (career.landmarks = withLit({ ...newLandmarks(), stages }, lit, career.kitchen.timePlayed));
}
