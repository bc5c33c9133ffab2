import { FLOOR_PLANS, type FloorPlanId } from '../../../shared/cafe/content/floor-plans';
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { MOST_STARS_A_WEEK, STARS_TO_OPEN_TIER } from '../../../shared/weeks/content/tuning';
import type { TierView, WeeksView } from '../../../shared/weeks/view';

export function describeEarlierRules(tier: number): Phrase | null {
  return tier > 1 ? msg('The rules of every lower tier hold too.') : null;
}

export function describeBest({ open, bestStars }: TierView): Phrase {
  if (!open) return msg('Not open yet');
  return bestStars === null
    ? msg('No week finished here yet')
    : msg('Your best is {bestStars} of {most} stars', { bestStars, most: MOST_STARS_A_WEEK });
}

export function describeGoal(
  { tier, open, bestStars, managerStars }: TierView,
  { hasManager, buzz }: WeeksView,
): Phrase {
  const [best, stars] = [bestStars ?? 0, STARS_TO_OPEN_TIER];
  if (!open) return msg('A week of {stars} stars at tier {below} opens it.', { stars, below: tier - 1 });
  return asSentences(
    tier < TOP_TIER &&
      best < stars &&
      msg('A week of {stars} stars opens tier {next}.', { stars, next: tier + 1 }),
    best < MOST_STARS_A_WEEK
      ? msg('Each star above your best adds to your reputation.')
      : msg('It cannot be bettered.'),
    buzz &&
      buzz.kitchenPercent < buzz.mostKitchenPercent &&
      msg('Each star that you earn yourself makes {tier} buzz, which speeds up this branch.', { tier }),
    hasManager &&
      msg('Marzipan earns up to {managerStars, plural, one {# star} other {# stars}} a shift here.', {
        managerStars,
      }),
  );
}

export function describePlan(plan: FloorPlanId, { improvements }: WeeksView): Phrase {
  const forSale = improvements.find(({ id, state }) => id === plan && state !== 'owned');
  return asSentences(
    FLOOR_PLANS[plan].sentence,
    forSale?.state === 'locked' &&
      msg('It goes on sale at a reputation of {reputation}.', { reputation: forSale.reputation }),
    forSale !== undefined &&
      forSale.state !== 'locked' &&
      msg('It is on sale for {price, plural, one {# coin} other {# coins}}.', { price: forSale.price }),
  );
}
