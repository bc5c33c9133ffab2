import { randomSeed } from '../../basics/random';
import { Refusal } from '../../basics/refusal';
import type { ProducerId } from '../../kitchen/content/items';
import { msg } from '../../text/phrase';
import { COMFORT_EVERY, COMFORTS } from '../content/helps';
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
  renew: ({ steps }, { random }) => ({ seed: randomSeed(random), steps, isSettled: false }),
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
    if (!stair.isSettled) return msg('The sun and the draught have moved on the stair.');
    return hasNewComfort(stair, context) ? msg('There is a new warm spot on the stair.') : null;
  },
  feat: (stair, context) => Math.max(...climb(stair, context).map(({ gets }) => gets)),
};

/** Those that have arrived and have no step. They work as they would at home. */
export function inTheHall(steps: Steps, { arrived }: TwistContext): ProducerId[] {
  return arrived.filter((id) => !steps.includes(id));
}

/** With all the comforts that have come. They wait for the player to confirm the stair. */
export function withComforts(stair: Stair, { kitchenAge }: TwistContext): Stair {
  return { ...stair, comforts: Math.min(COMFORTS.length, Math.floor(kitchenAge / COMFORT_EVERY)) };
}

export function hasNewComfort(stair: Stair, context: TwistContext): boolean {
  return (withComforts(stair, context).comforts ?? 0) > (stair.comforts ?? 0);
}

export function arrangeStair(stair: Stair, steps: Steps, context: TwistContext): Stair {
  if (steps.some((id) => id !== null && !context.arrived.includes(id)))
    throw new Refusal('notArrived', msg('That machine has not come to this shop yet.'));
  context.emit({ type: 'stairArranged' });
  return { ...withComforts(stair, context), steps: [...steps], isSettled: true };
}
