import { CHARACTER_IDS } from '../cafe/content/characters';
import { standingOf } from '../landmarks/scenery';
import type { Sights } from '../town/postcards';
import type { Career } from './state';

/** All that a postcard shows besides the Town's own buildings. */
export function sightsOf({ districts, regulars, landmarks }: Career): Sights {
  return {
    districts: new Map(districts?.named.flatMap(({ name, members }) => members.map((id) => [id, name]))),
    residents: new Map(CHARACTER_IDS.map((who) => [regulars?.homes[who] ?? 0, who])),
    landmarks: landmarks
      ? standingOf(landmarks).flatMap(({ stage, ...rest }) => (stage ? { ...rest, stage } : []))
      : [],
  };
}
