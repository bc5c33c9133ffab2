import { TWIST_WORDS, type TwistId } from '../../../shared/branches/content/twists';
import type { RibbonView } from '../../../shared/branches/scenery';
import { asAmount, asSentences, msg, msgFor, type Phrase } from '../../../shared/text/phrase';

export function asRosettes(count: number): Phrase {
  return msg('{count, plural, one {# rosette} other {# rosettes}}', { count });
}

export function nameTwists(twists: readonly TwistId[]): Phrase {
  const [one, other] = twists.map((twist) => TWIST_WORDS[twist].name);
  return one && other ? msgFor('a pair of twists', '{one} + {other}', { one, other }) : asSentences(one);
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
