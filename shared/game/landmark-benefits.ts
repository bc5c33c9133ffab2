import { LANDMARK_NAMES, type LandmarkId } from '../landmarks/content/landmarks';
import { POWERS, type Stage } from '../landmarks/content/stages';
import { describeRule } from '../landmarks/words/rules';
import { powerOf } from '../landmarks/state';
import { sprinkleBonus } from '../kitchen/setup';
import { INGREDIENTS } from '../recipes/content/ingredients';
import { SET_BONUSES } from '../recipes/content/window-effects';
import { setsIn } from '../recipes/window/benefits';
import type { Arrangement } from '../recipes/window/state';
import { msg } from '../text/phrase';
import { allTimesOver, type Benefit, type Effects } from './content/benefit';
import type { Career } from './state';

/** All that the landmarks' benefits follow from, besides the shop window. */
export interface Lights {
  lit: { id: LandmarkId; stage: Stage }[];
  /** What the Great Donut's sprinkles come to, in whole percent. */
  sprinklesPercent: number;
}

export function lightsOf({ landmarks, kitchen }: Career): Lights | null {
  if (!landmarks) return null;
  const { sprinkles } = kitchen.branch;
  const rise = sprinkleBonus(sprinkles + landmarks.sprinklesToCome) / sprinkleBonus(sprinkles) - 1;
  return {
    lit: landmarks.lit.map((id) => ({ id, stage: landmarks.stages[id] ?? 1 })),
    sprinklesPercent: Math.floor((powerOf(landmarks, 'great-donut') ?? 0) * Math.min(1, rise)),
  };
}

/** One for each lit landmark, and one for each set that the Glasshouse repeats. */
export function landmarkBenefits({ lit, sprinklesPercent }: Lights, onShow: Arrangement): Benefit[] {
  return lit.flatMap(({ id, stage }) => {
    const power = POWERS[id][stage];
    const own = { id, source: LANDMARK_NAMES[id], does: describeRule(id, stage) };
    return [
      { ...own, ...standingEffects(id, power, sprinklesPercent) },
      ...(id === 'glasshouse' ? setsUnderGlass(onShow, power) : []),
    ];
  });
}

/** The other rules wait for something to happen: see landmarks.ts. */
function standingEffects(id: LandmarkId, power: number, sprinklesPercent: number): Effects {
  if (id === 'clock-tower') return { town: [{ kind: 'earshot', lots: power }] };
  if (id === 'aqueduct') return { kitchen: [{ kind: 'levelling', percent: power }] };
  if (id === 'great-donut')
    return { kitchen: [{ kind: 'everything', factor: (100 + sprinklesPercent) / 100 }] };
  return {};
}

function setsUnderGlass(onShow: Arrangement, percent: number): Benefit[] {
  return setsIn(onShow).map(({ ingredient }) => ({
    id: `${ingredient}-under-glass`,
    source: msg('{ingredient} set, from the Glasshouse', { ingredient: INGREDIENTS[ingredient].name }),
    ...allTimesOver(SET_BONUSES[ingredient], percent / 100),
  }));
}
