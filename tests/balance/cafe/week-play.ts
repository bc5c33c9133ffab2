import { newRandom, randomChoice, randomInteger, type Random } from '../../../shared/basics/random';
import { DAY_EVENT_IDS } from '../../../shared/cafe/content/day-events';
import { FLOOR_PLAN_IDS } from '../../../shared/cafe/content/floor-plans';
import { FURNITURE_IDS } from '../../../shared/cafe/content/shop';
import { TWIST_IDS, type TwistId } from '../../../shared/cafe/content/twists';
import type { Worker } from '../../../shared/cafe/outlook';
import { starsFor } from '../../../shared/cafe/scoring';
import { furniturePercent } from '../../../shared/cafe/shop';
import { newCafe } from '../../../shared/cafe/state';
import { starScoresAt, type Terms } from '../../../shared/cafe/terms';
import { weekShift } from '../../unit/cafe/week-shift';
import { CAREFUL, CASUAL, SLOW, workShift, type Skill } from './players';

/** A simulated player, what they own by then, and a tier near the top of their climb. */
export interface Waiter {
  name: string;
  skill: Skill;
  traySize: number;
  furnishings: number;
  tier: number;
}

export const WAITERS = {
  slow: { name: 'slow', skill: SLOW, traySize: 2, furnishings: 0, tier: 1 },
  casual: { name: 'casual', skill: CASUAL, traySize: 3, furnishings: 6, tier: 3 },
  careful: { name: 'careful', skill: CAREFUL, traySize: 3, furnishings: 12, tier: 8 },
} satisfies Record<string, Waiter>;

const furnitureOf = ({ furnishings }: Waiter) => FURNITURE_IDS.slice(0, furnishings);

export function workerOf(waiter: Waiter): Worker {
  const patiencePercent = furniturePercent({ ...newCafe(0), furniture: furnitureOf(waiter) }, 'patience');
  return { ...waiter.skill, traySize: waiter.traySize, patiencePercent };
}

export function scoreUnder(terms: Terms, waiter: Waiter, seed: number): number {
  const owned = { traySize: waiter.traySize, furniture: furnitureOf(waiter) };
  const { cafe, send } = weekShift(terms.twists, { ...terms, seed, owned });
  workShift(cafe, send, waiter.skill, newRandom(seed + 1000));
  return cafe.receipt!.score;
}

export function starsUnder(terms: Terms, waiter: Waiter, seed: number): number {
  return starsFor(starScoresAt(terms), scoreUnder(terms, waiter, seed));
}

export function dealTwists(random: Random, count: number): TwistId[] {
  const deck = [...TWIST_IDS];
  return Array.from({ length: count }, () => deck.splice(randomInteger(random, 0, deck.length - 1), 1)[0]!);
}

/** A floor plan and an event by lot, on the day of the week that has so many twists. */
export function termsWith(random: Random, tier: number, twists: TwistId[]): Terms {
  const floorPlan = randomChoice(random, FLOOR_PLAN_IDS);
  return {
    floorPlan,
    twists,
    event: randomChoice(random, DAY_EVENT_IDS),
    tier,
    weekday: Math.max(0, twists.length - 1),
  };
}
