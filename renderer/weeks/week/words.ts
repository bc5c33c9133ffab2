import { DAY_EVENTS } from '../../../shared/cafe/content/day-events';
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import { TWISTS } from '../../../shared/cafe/content/twists';
import { asSentences, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { STARS_TO_OPEN_TIER } from '../../../shared/weeks/content/tuning';
import type { WeeksView } from '../../../shared/weeks/view';
import type { DayView, WeekView } from '../../../shared/weeks/views/week';
import { asWait } from '../../ui/durations';

/** The manager is never said to be less than a minute away. */
const asHerWait = (seconds: number) => asWait(Math.max(1, seconds));

export const hasNoStar = ({ state, result }: DayView) => state === 'worked' && result?.stars === 0;

/** With no day, it is the review's. */
export function titleOf(day: DayView | undefined): Phrase {
  if (!day) return msg('Friday evening');
  return day.state === 'drafting'
    ? msg('Choose a twist for {day}', { day: day.name })
    : msg('{day}’s shift', { day: day.name });
}

export function detailsOf({ event, twist }: DayView): Phrase[] {
  const explain = (name: Phrase, ...words: Phrase[]) =>
    msgFor('an event or twist, and what it does', '{name}: {words}', { name, words: asSentences(...words) });
  const taken = twist && TWISTS[twist];
  return [
    explain(DAY_EVENTS[event].name, DAY_EVENTS[event].sentence),
    ...(taken ? [explain(taken.name, taken.boon, taken.snag)] : []),
  ];
}

export function adviceOn(day: DayView | undefined): Phrase | null {
  if (day?.day !== 0) return null;
  if (day.state === 'drafting')
    return msg(
      '“A twist stays all week, boon and catch alike. None of them is wrong. Take the one you like the look of.”',
    );
  return day.state === 'ready'
    ? msg('“The week waits for you, and a shift with no star can be played again as often as you like.”')
    : null;
}

/** A word or two for the calendar, where there are no stars to show. */
export function statusOf(day: DayView): Phrase | null {
  if (day.booked) return msg('Marzipan, {wait}', { wait: asHerWait(day.booked.secondsLeft) });
  if (day.state === 'underWay') return msgFor('a shift', 'Under way');
  if (day.state === 'drafting') return msgFor('a twist', 'Choose');
  return day.state === 'ready' ? msgFor('a shift, to be played', 'Ready') : null;
}

export function describeOwnShift(day: DayView, isFloorBusy: boolean): Phrase {
  const { state, result, isSecondSitting } = day;
  if (state === 'later') return msg('Its twist is chosen once the days before it are played or handed over.');
  if (state === 'underWay') return msg('The shift is paused, just where you left it.');
  return asSentences(
    state === 'ready' && msg('You can earn up to three stars. It pays like any shift.'),
    state === 'booked' && msg('You can still take the day back and play it yourself.'),
    state === 'worked' && result?.by === 'manager' && msg('Marzipan worked this shift.'),
    state === 'worked' &&
      result?.by === 'player' &&
      msg(
        'You scored {score}, with {served, plural, one {# customer} other {# customers}} served and {walkOuts, plural, one {# walk-out} other {# walk-outs}}.',
        { score: result.score, served: result.served, walkOuts: result.walkOuts },
      ),
    hasNoStar(day) && msg('It has no star, so it can be played again.'),
    isSecondSitting && msg('Playing it again uses this week’s Second Sitting, and the better shift counts.'),
    isFloorBusy && msg('Another shift is under way, and must end first.'),
  );
}

export function labelOfPlay({ state, name: day }: DayView): Phrase {
  if (state === 'underWay') return msg('Back to the shift');
  return state === 'worked' ? msg('Replay {day}', { day }) : msg('Work {day} yourself', { day });
}

export function describeManagersShift({ booked, manager }: DayView): Phrase {
  if (!booked)
    return msg(
      'She would earn {stars, plural, =0 {no star} one {# star} other {# stars}}, in place of one of her ordinary shifts.',
      {
        stars: manager?.stars ?? 0,
      },
    );
  return msg('She will have earned {stars, plural, =0 {no star} one {# star} other {# stars}} in {wait}.', {
    stars: booked.stars,
    wait: asHerWait(booked.secondsLeft),
  });
}

export function describeWeek(
  { tier, stars, starsBooked, bestStars, canFinish, days }: WeekView,
  buzz: WeeksView['buzz'],
): Phrase {
  const [total, needed] = [stars + starsBooked, STARS_TO_OPEN_TIER];
  const canOpen = tier < TOP_TIER && bestStars < needed;
  const isSettled = days.every(({ state }) => state === 'worked' || state === 'booked');
  const wait = Math.max(0, ...days.map(({ booked }) => booked?.secondsLeft ?? 0));
  return asSentences(
    starsBooked > 0 && msg('Marzipan will add {starsBooked} more.', { starsBooked }),
    canOpen &&
      (total >= needed
        ? msg('That is enough to open tier {next}.', { next: tier + 1 })
        : msg('It takes {needed} to open tier {next}.', { needed, next: tier + 1 })),
    total > bestStars
      ? msg('The review will add {gain} to your reputation.', { gain: total - bestStars })
      : bestStars > 0 &&
          msg('Your reputation grows if you beat your best here, which is {bestStars}.', { bestStars }),
    buzz && buzz.thisWeek > 0 && msg('Your own stars will make {buzz} buzz.', { buzz: buzz.thisWeek }),
    !canFinish && !isSettled && msg('The paper comes out once all five days are worked.'),
    !canFinish &&
      isSettled &&
      msg('She finishes in {wait}, even if the game is closed.', { wait: asHerWait(wait) }),
    canFinish &&
      days.some(({ canPlay }) => canPlay) &&
      msg('Reading the review ends the week, so replay any day first.'),
  );
}
