import { newRandom, shuffled } from '../../basics/random';
import type { ProducerId } from '../../kitchen/content/items';
import type { Givens } from '../twist';
import { COMFORTS, FEATURE_IDS, FEATURES, HELPS, type FeatureId } from '../content/helps';
import { STEPS, type Stair } from './state';

export interface Step {
  producer: ProducerId | null;
  feature: FeatureId | null;
  /** Help, in percent. */
  gets: number;
  gives: number;
  isScorched: boolean;
  /** On all that its kind makes. */
  factor: number;
}

/** Works the help up the stair, from the bottom. */
export function climb({ seed, steps, comforts = 0 }: Stair, { producers, leeway }: Givens): Step[] {
  const dealt = [...FEATURE_IDS, ...COMFORTS.slice(0, comforts)];
  const features = shuffled(
    newRandom(seed),
    Array.from({ length: STEPS }, (_, index) => dealt[index] ?? null),
  ).map((feature) => (leeway.draughtsStopped > 0 && feature === 'draught' ? null : feature));
  const sent = steps.map(() => 0);

  return steps.map((producer, step) => {
    const feature = features[step] ?? null;
    if (!producer) return { producer, feature, gets: 0, gives: 0, isScorched: false, factor: 1 };
    const here = feature && FEATURES[feature];
    const [above, help] = [steps[step + 1], HELPS[producer]];
    const gets = ((sent[step] ?? 0) + (step === 0 ? leeway.bottomStepHelp : 0)) * (here?.gets ?? 1);
    const newerBy = above ? producers.indexOf(above) - producers.indexOf(producer) : 0;
    const offered = help.gives({ stepsBelow: step, stepsAbove: STEPS - 1 - step, gets, newerBy });
    const gives = above || help.reachesTwo ? Math.round(offered * (here?.gives ?? 1)) : 0;
    for (const reached of help.reachesTwo ? [step + 1, step + 2] : [step + 1])
      sent[reached] = (sent[reached] ?? 0) + gives;
    const spared = (above && HELPS[above].scorches) ?? 1;
    const factor = ((100 + gets) / 100) * (here?.makes ?? 1) * spared;
    return { producer, feature, gets, gives, isScorched: spared < 1, factor };
  });
}
