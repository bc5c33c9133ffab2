import { newRandom, randomSeed, shuffled } from '../../basics/random';
import { Refusal } from '../../basics/refusal';
import { msg } from '../../text/phrase';
import { among, type Givens, type Twist, type TwistContext } from '../twist';
import { HEIRLOOM_IDS, HEIRLOOMS, LATE_HOOKS, type HeirloomId } from '../content/heirlooms';
import type { Hall } from './state';

export const HALL: Twist<Hall> = {
  begin: ({ random }) => ({ seed: randomSeed(random), answered: 0, taken: [] }),
  renew: ({ taken }, { random, leeway }) => ({
    seed: randomSeed(random),
    answered: 0,
    taken: taken.slice(0, leeway.heirloomsKept),
  }),
  benefits: (hall, givens) =>
    onTheHooks(hall, givens).map((id) => {
      const { name, boon, curse } = HEIRLOOMS[id];
      return {
        id: `${id}-heirloom`,
        source: msg('{heirloom}, an heirloom', { heirloom: name }),
        kitchen: [boon, curse].map((grant) => among(grant, givens.producers)),
      };
    }),
  errand: (hall, context) => (offersWaiting(hall, context) > 0 ? msg('Heirlooms are on offer.') : null),
  // Hooks filled by a player who has passed on nothing.
  feat: ({ taken, answered }) => (taken.length >= answered ? answered : 0),
};

/** A hook that a rosette lent may have been given back. */
export function onTheHooks({ taken }: Hall, { leeway }: Givens): HeirloomId[] {
  return taken.slice(0, leeway.hooks);
}

export function hooksUp({ leeway, kitchenAge }: TwistContext): number {
  return leeway.hooks - Math.max(0, LATE_HOOKS.count - Math.floor(kitchenAge / LATE_HOOKS.every));
}

export function offersWaiting({ answered, taken }: Hall, context: TwistContext): number {
  return taken.length < hooksUp(context) ? Math.max(0, context.ovenLevel - answered) : 0;
}

/** The first that is waiting. */
export function offerOf(hall: Hall, context: TwistContext): HeirloomId[] {
  if (offersWaiting(hall, context) === 0) return [];
  return shuffled(newRandom(hall.seed + hall.answered), HEIRLOOM_IDS)
    .filter((id) => !hall.taken.includes(id))
    .slice(0, context.leeway.heirloomsOffered);
}

/** With `null`, the offer is passed, for good. */
export function answerOffer(hall: Hall, heirloom: HeirloomId | null, context: TwistContext): Hall {
  const offer = offerOf(hall, context);
  if (heirloom ? !offer.includes(heirloom) : offer.length === 0)
    throw new Refusal('notOnOffer', msg('That is not on offer.'));
  context.emit(heirloom ? { type: 'heirloomTaken', heirloom } : { type: 'offerPassed' });
  return { ...hall, answered: hall.answered + 1, taken: heirloom ? [...hall.taken, heirloom] : hall.taken };
}
