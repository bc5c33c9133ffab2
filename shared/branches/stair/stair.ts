import { randomSeed } from '../../basics/random';
import { Refusal } from '../../basics/refusal';
import type { ProducerId } from '../../kitchen/content/items';
import { msg } from '../../text/phrase';
import { TWIST_WORDS } from '../content/twists';
import type { Twist, TwistContext } from '../twist';
import { climb } from './climb';
import { STEPS, type Stair, type Steps } from './state';

export const STAIR: Twist<Stair> = {
  begin: ({ random }) => ({
    seed: randomSeed(random),
    steps: Array<null>(STEPS).fill(null),
    isSettled: true,
  }),
  renew: (stair, { random }) => ({ ...stair, seed: randomSeed(random), isSettled: false }),
  benefits: (stair, givens) => [
    {
      id: 'stair',
      source: TWIST_WORDS.stair.name,
      does: TWIST_WORDS.stair.rule,
      kitchen: climb(stair, givens).flatMap(({ producer, factor }) =>
        producer && factor !== 1 ? [{ kind: 'family', producers: [producer], factor }] : [],
      ),
    },
  ],
  errand(stair, context) {
    if (inTheHall(stair.steps, context).length > 0)
      return msg('A machine is waiting for a place on the stair.');
    return stair.isSettled ? null : msg('The sun and the draught have moved on the stair.');
  },
  feat: (stair, context) => Math.max(...climb(stair, context).map(({ gets }) => gets)),
};

/** Those that have arrived and have no step. They work as they would at home. */
export function inTheHall(steps: Steps, { arrived }: TwistContext): ProducerId[] {
  return arrived.filter((id) => !steps.includes(id));
}

export function arrangeStair(stair: Stair, steps: Steps, context: TwistContext): Stair {
  if (steps.some((id) => id !== null && !context.arrived.includes(id)))
    throw new Refusal('notArrived', msg('That machine has not come to this shop yet.'));
  context.emit({ type: 'stairArranged' });
  return { ...stair, steps: [...steps], isSettled: true };
}
