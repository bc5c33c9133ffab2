import { recordOf } from '../../shared/basics/lists';
import { COMMISSION_IDS } from '../../shared/commissions/content/vales';
import { newCommissions } from '../../shared/commissions/state';
import type { Game } from '../../shared/game/state';
import type { LandmarksAction } from '../../shared/landmarks/actions';
import { LANDMARK_IDS, type LandmarkId } from '../../shared/landmarks/content/landmarks';
import { PRICES } from '../../shared/landmarks/content/stages';
import { newLandmarks } from '../../shared/landmarks/state';
import type { SetupOfEach } from './setups';

const OTHER_LIGHTS: LandmarkId[] = ['clock-tower', 'glasshouse', 'aqueduct'];

/** Each has a stage standing and a stage to come, so the screen works out both. */
function halfRaised({ career }: Game): void {
  career.commissions = { ...newCommissions(), medals: recordOf(COMMISSION_IDS, () => 3) };
  career.landmarks = {
    ...newLandmarks(),
    stages: recordOf(LANDMARK_IDS, () => 2 as const),
    lit: ['big-wheel', 'balloon-port', 'great-donut'],
  };
}

export function tryOtherLights(game: Game) {
  halfRaised(game);
  return { draft: OTHER_LIGHTS };
}

export const LANDMARKS_COMMANDS: SetupOfEach<LandmarksAction> = {
  raiseLandmark(game) {
    halfRaised(game);
    game.career.coins = PRICES['great-donut'][3];
    return { id: 'great-donut', stage: 3 };
  },
  lightLandmarks: (game) => ({ lit: tryOtherLights(game).draft }),
};
