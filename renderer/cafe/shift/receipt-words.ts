import { DISHES } from '../../../shared/cafe/content/dishes';
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import type { ReceiptView } from '../../../shared/cafe/views/receipt';
import { asSentences, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { STARS_TO_OPEN_TIER } from '../../../shared/weeks/content/tuning';
import { WEEKDAYS, weekdayName } from '../../../shared/weeks/content/weekdays';
import type { WeeksScenery } from '../../../shared/weeks/scenery';
import type { FredMood } from '../../art/fred';

export function remarkOn({ stars }: ReceiptView): [FredMood, Phrase] {
  if (stars === 0) return ['tired', msg('“I have had days like that. Whole years, in fact.”')];
  if (stars === 1) return ['tired', msg('“Nobody fainted. I call that a good day.”')];
  if (stars === 2) return ['happy', msg('“Lovely. I sat down twice and no one noticed.”')];
  return ['surprised', msg('“Forty years, and I never knew it could be done.”')];
}

export function describeBest({ isNewBest, previousBest, stars }: ReceiptView): Phrase | null {
  if (isNewBest && stars > 0) return msg('A new best!');
  // Short of a star there is nothing to cheer, least of all at a first try.
  if (isNewBest) return previousBest > 0 ? msg('Closer than before') : null;
  return previousBest > 0 ? msg('Your best is {best}', { best: previousBest }) : null;
}

export function describeCustomers({ served, walkOuts }: ReceiptView): Phrase {
  return msg(
    '{served, plural, one {# customer} other {# customers}} served, {walkOuts, plural, one {# walk-out} other {# walk-outs}}',
    { served, walkOuts },
  );
}

export function linesOf({
  coins,
  delighted,
  gifts,
  total,
  bestChain = 0,
}: ReceiptView): { name: Phrase; coins: number }[] {
  return [
    { name: msgFor('wages', 'Pay'), coins: coins.pay, evenIfNothing: true },
    { name: msg('Raise for your oven'), coins: coins.oven },
    {
      name: msgFor(
        'a count of customers',
        'Tips ({delighted, plural, one {# delighted} other {# delighted}})',
        { delighted },
      ),
      coins: coins.tips,
      evenIfNothing: true,
    },
    { name: msg('Tips for the special'), coins: coins.special ?? 0, evenIfNothing: 'special' in coins },
    { name: msg('Tips for chains (best {bestChain})', { bestChain }), coins: coins.chain ?? 0 },
    { name: msg('Tips for the furniture'), coins: coins.furniture },
    { name: msg('{gifts, plural, one {# gift} other {# gifts}}', { gifts }), coins: coins.gifts },
    { name: msg('Coins earned'), coins: total, evenIfNothing: true },
  ].filter((line) => line.coins > 0 || line.evenIfNothing);
}

export function titleOf({ day, terms }: ReceiptView): Phrase {
  return terms
    ? msg('{weekday}: closing time', { weekday: weekdayName(terms.weekday) })
    : msg('Day {day}: closing time', { day });
}

export function describeOutcome(receipt: ReceiptView, trayTooSmall: boolean): Phrase {
  const { day, onwardDay, stars, newTomorrow, terms } = receipt;
  const wasLastDay = !terms && stars > 0 && onwardDay === day;
  return asSentences(
    stars > 0 ? msg('That was a round for the Town.') : msg('No star, so no round for the Town.'),
    describeGoal(receipt),
    wasLastDay && msg('That was the last day on the calendar. Every one of them stays open.'),
    newTomorrow && msg('New tomorrow: {dish}.', { dish: DISHES[newTomorrow].name }),
    !terms && trayTooSmall && msg('Orders are growing, and the shop has a bigger tray.'),
  );
}

export function describeOnward({ day, onwardDay, stars }: ReceiptView): Phrase {
  if (onwardDay !== day) return msg('Start day {day}', { day: onwardDay });
  return stars > 0 ? msg('Play it again') : msg('Try again');
}

/** After a week's shift. */
export function describeWeekOnward(week: WeeksScenery['week']): Phrase {
  const next = week && WEEKDAYS[week.day];
  if (next) return msg('On to {day}', { day: next });
  return week?.reviewWaiting ? msg('On to the review') : msg('Back to the week');
}

export function describeWeekSoFar({ week, highestTier }: WeeksScenery): Phrase | null {
  if (!week) return null;
  const { tier, stars } = week;
  const [needed, next] = [STARS_TO_OPEN_TIER, tier + 1];
  return asSentences(
    msg('The week has {stars, plural, =0 {no star} one {# star} other {# stars}} so far.', { stars }),
    next > highestTier &&
      next <= TOP_TIER &&
      (stars >= needed
        ? msg('That is enough to open tier {next}.', { next })
        : msg('It takes {needed} to open tier {next}.', { needed, next })),
  );
}

function describeGoal({ stars, nextStar: points }: ReceiptView): Phrase | null {
  if (points === null) return null;
  return stars > 0
    ? msg('The next star needs {points, plural, one {# point} other {# points}}.', { points })
    : msg('A star needs {points, plural, one {# point} other {# points}}.', { points });
}
