import { FAMILY_IDS } from '../districts/content/families';
import { comingsAndGoings, nameDistricts } from '../districts/naming';
import type { Trade } from '../districts/view';
import { setupOf } from '../kitchen/setup';
import { withFirstWorker } from '../town/first-worker';
import { stepBack } from '../town/history/steps';
import type { outcomeOf, Plan } from '../town/plans';
import type { Town } from '../town/state';
import { kitchenContext } from './context';
import { surveyDistricts } from './district-survey';
import { ignoreEvents, type Emit } from './events';
import type { Career } from './state';

export type Trades = Record<'trade' | 'tradeOnceManned', Trade | null>;

/** What the Kitchen would gain or lose if the Town became `after`. Null until districts have been met. */
export function tradeOf(career: Career, after: Town): Trade | null {
  if (!career.districts) return null;
  const { named } = career.districts;
  const [now, then] = [surveyDistricts(career.town), surveyDistricts(after)];
  return {
    kitchenPercent: percentFaster(career, { ...career, town: after }),
    families: FAMILY_IDS.filter((family) => now.points[family] !== then.points[family]).map((family) => ({
      family,
      points: { before: now.points[family], after: then.points[family] },
      percent: { before: now.speeds[family], after: then.speeds[family] },
    })),
    news: comingsAndGoings(named, nameDistricts(named, then.found)),
  };
}

/** How much faster the whole Kitchen runs in `to` than in `from`, whatever the cause: a resident's favour counts too. */
export function percentFaster(from: Career, to: Career): number {
  const before = outputIn(from).perSecond;
  return before > 0 ? (outputIn(to).perSecond / before - 1) * 100 : 0;
}

/** Best assignment has no preview and thinks only of prestige, so the Kitchen's side is told afterwards. */
export function tellOfSlowing(career: Career, { gain }: { gain: number }, emit: Emit): void {
  const { town, districts } = career;
  const step = town.history.at(-1);
  if (!districts || !step || gain === 0) return;
  const before = { ...career, town: { ...town, buildings: stepBack(town.buildings, step) } };
  const percent = Math.round(-percentFaster(before, career));
  if (percent > 0) emit({ place: 'districts', event: { type: 'kitchenSlowed', percent } });
}

export function outputIn(career: Career) {
  // On a copy, so that the real Kitchen keeps its cache.
  return setupOf({ ...career.kitchen }, kitchenContext(career, ignoreEvents)).output;
}

/** The Kitchen's side of a plan's preview. `tradeOnceManned` goes with the hope for a building just bought. */
export function tradesOfPlan(
  career: Career,
  plan: Plan,
  { buildings, subject }: ReturnType<typeof outcomeOf>,
): Trades {
  const after = { ...career.town, buildings };
  const manned = 'building' in plan ? withFirstWorker(after, subject.id) : null;
  return { trade: tradeOf(career, after), tradeOnceManned: manned && tradeOf(career, manned.town) };
}
