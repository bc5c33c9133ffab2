import { MEDALS_FOR_A_PLAN } from '../../shared/commissions/content/rewards';
import { VALES } from '../../shared/commissions/content/vales';
import type { LandmarksScreenView } from '../../shared/game/landmarks';
import { LANDMARK_NAMES, type LandmarkId } from '../../shared/landmarks/content/landmarks';
import { LAST_STAGE, MOST_LIT, POWERS } from '../../shared/landmarks/content/stages';
import type { Figures, LandmarksView, LandmarkView } from '../../shared/landmarks/view';
import {
  asDuration,
  asList,
  asSentences,
  msg,
  msgFor,
  withValues,
  type Message,
  type Phrase,
} from '../../shared/text/phrase';
import type { Fact } from '../town/parts/facts';
import { toneOf } from '../town/words';
import { asFraction } from '../ui/numbers';
import { say } from '../ui/say';

const FIGURES: [name: keyof Figures, label: Phrase][] = [
  ['donutsPerSecond', msg('Donuts a second')],
  ['afterANight', msg('After a night away')],
  ['prestigePerRound', msg('Prestige a round')],
  ['coinsADay', msg('Coins a day')],
];

/** These wait for the player to do something, so no figure tells of them. */
const OCCASIONS: Partial<Record<LandmarkId, Message>> = {
  observatory: msg('Comets, 1 in {power}'),
  'opera-house': msg('Encores, {power}% a star'),
  'balloon-port': msg('Slow Rise, {power} min each'),
};

interface Change {
  label: Phrase;
  value: Phrase;
  tone: Fact['tone'];
}

/** A smaller rise would be shown as none. */
const LEAST_RISE = 0.05;

function asRise(percent: number): Phrase {
  const values = { percent: asFraction(Math.abs(percent), 1) };
  return percent <= -LEAST_RISE ? msg('−{percent}%', values) : msg('+{percent}%', values);
}

export function describeState({ stage, next }: LandmarkView): Phrase {
  if (!next) return msg('Finished');
  if (next.status === 'ready') return msg('Can be raised');
  if (stage > 0) return msg('Stage {stage} of {last}', { stage, last: LAST_STAGE });
  return next.status === 'noPlan' ? msg('No plans yet') : msg('Plans in hand');
}

/** What stands between the player and the next stage. */
export function describeOffer({ id, next }: LandmarkView, { plans, coins }: LandmarksScreenView): Phrase {
  if (!next) return msg('There is nothing left to add. Fred has checked.');
  if (next.status === 'noPlan') return describePlan(id, plans);
  if (next.price === 0) return msg('Fred has paid for this one.');
  return next.status === 'ready'
    ? msg('It costs {price} of your {coins} coins, and cannot be undone.', { price: next.price, coins })
    : msg('You need {short, plural, one {# more coin} other {# more coins}}.', { short: next.price - coins });
}

function describePlan(id: LandmarkId, plans: LandmarksScreenView['plans']): Phrase {
  const { name: vale, level } = VALES.find(({ plan }) => plan === id) ?? VALES[0];
  const progress = plans.find(({ plan }) => plan === id);
  return progress?.isOpen
    ? msg('The plans take {needed} medals from the commissions of {vale}. You have {medals}.', {
        vale,
        needed: MEDALS_FOR_A_PLAN,
        medals: progress.medals,
      })
    : msg('The plans come from the commissions of {vale}, which open at level {level}.', { vale, level });
}

/** How near its next occasion is, for one that waits for something. */
export function describeDue(id: LandmarkId, { due }: LandmarksView): Phrase | null {
  const { shiftsToGift, goldenToComet, encoreSecondsAStar } = due;
  if (id === 'big-wheel' && shiftsToGift !== null)
    return msg('The next is {count, plural, one {# shift} other {# shifts}} away.', { count: shiftsToGift });
  if (id === 'observatory' && goldenToComet !== null)
    return msg('The next is {count, plural, one {# golden donut} other {# golden donuts}} away.', {
      count: goldenToComet,
    });
  if (id === 'opera-house' && encoreSecondsAStar !== null)
    return msg('A star would now bring {time}.', { time: asDuration(encoreSecondsAStar) });
  return null;
}

/** What it does when lit by itself, at this stage and the next. */
export function worthFacts({ rises, next }: LandmarkView): Fact[] {
  return FIGURES.flatMap(([name, label]): Fact[] => {
    const [now, then] = [rises?.[name], next?.rises[name]];
    const last = then ?? now ?? 0;
    if (Math.abs(last) < LEAST_RISE) return [];
    const was = now !== undefined && then !== undefined ? { was: say(asRise(now)) } : {};
    return [{ label: say(label), ...was, value: say(asRise(last)), tone: toneOf(last) }];
  });
}

/** What the lights being tried out would change or, with none, what the lights that are lit do. */
export function changesIn({ rises, landmarks, draft, cost }: LandmarksView): Change[] {
  const figures = FIGURES.filter(([name]) => Math.abs(rises[name]) >= LEAST_RISE).map(([name, label]) => ({
    label,
    value: asRise(rises[name]),
    tone: toneOf(rises[name]),
  }));
  const occasions = landmarks.flatMap(({ id, stage, lit }): Change[] => {
    const [label, was, is] = [OCCASIONS[id], lit && cost !== 'unchanged', draft.includes(id)];
    if (!label || !stage || was === is) return [];
    const value = is ? msgFor('a landmark’s rule', 'On') : msgFor('a landmark’s rule', 'Off');
    return [{ label: withValues(label, { power: POWERS[id][stage] }), value, tone: is ? 'good' : 'bad' }];
  });
  return [...figures, ...occasions];
}

export function describeCost({ cost, draft, secondsUntilTurn, secondsBetweenTurns }: LandmarksView): Phrase {
  if (cost === 'free') return msg('This change is free: a spare light never waits.');
  if (secondsUntilTurn > 0) {
    const time = asDuration(secondsUntilTurn);
    return cost === 'turn'
      ? msg('This change must wait {time}, or until Fred retires.', { time })
      : msg('A light can be put out again in {time}, or when Fred retires.', { time });
  }
  if (cost === 'turn')
    return msg('After this change, the next must wait {time}, or until Fred retires.', {
      time: asDuration(secondsBetweenTurns),
    });
  return draft.length < MOST_LIT
    ? msg('Only a landmark that is lit does anything.')
    : msg('Put one out to try another. Nothing changes until you confirm.');
}

/** The whole preview, for a screen reader. */
export function describeDraft(view: LandmarksView): Phrase {
  const names = asList(
    view.draft.map((id) => LANDMARK_NAMES[id]),
    'and',
  );
  return asSentences(
    view.draft.length > 0 && msg('Trying out: {names}.', { names }),
    ...changesIn(view).map(({ label, value }) =>
      msg('{figure}: {change}.', { figure: label, change: value }),
    ),
    describeCost(view),
  );
}
