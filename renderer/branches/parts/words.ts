import type { RibbonView } from '../../../shared/branches/scenery';
import { asAmount, msg, type Phrase } from '../../../shared/text/phrase';

export function asRosettes(count: number): Phrase {
  return msg('{count, plural, one {# rosette} other {# rosettes}}', { count });
}

/** A round figure, such as a ribbon's. */
export function asGoal(donuts: string): Phrase {
  return asAmount(donuts, { trimZeros: true });
}

export function describeRibbon({ goal, made, isWon }: RibbonView): Phrase {
  return isWon
    ? msg('This shop has its ribbon.')
    : msg('The ribbon: {made} of {goal} donuts.', { made: asAmount(made), goal: asGoal(goal) });
}
