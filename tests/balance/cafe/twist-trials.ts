import { sumOf } from '../../../shared/basics/lists';
import { newRandom } from '../../../shared/basics/random';
import { TWIST_IDS, type TwistId } from '../../../shared/cafe/content/twists';
import { outlookOf } from '../../../shared/cafe/outlook';
import { meanOf } from '../../../shared/cafe/outlook/room';
import { SHIFTS_IN_WEEK, starScoresAt, type Terms } from '../../../shared/cafe/terms';
import { DRAFTERS, draftWeek, withTwist, type Drafter, type Offer } from './drafters';
import { dealTwists, scoreUnder, starsUnder, termsWith, workerOf, type Waiter } from './week-play';

export const MIDDLE_TIERS = [4, 5, 6, 7];
/** In stars, of drafting for combinations over drafting at random. */
export const LEAST_GAIN = 0.25;

/** A shift with no star can be played again, so a hand is hopeless only if this many tries earn none. */
const TRIES = 3;
/** How many of a twist's offers are played out from each end at most, and how many shifts with each card. */
const PLAYED_OUT = { offers: 5, shifts: 3 };

export const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** Every two twists, on a Tuesday. */
export function everyPair(tier: number): Terms[] {
  const random = newRandom(1);
  return TWIST_IDS.flatMap((one, index) =>
    TWIST_IDS.slice(index + 1).map((other) => termsWith(random, tier, [one, other])),
  );
}

/** Five twists by lot, on a Friday. */
export function seededSets(tier: number, count: number, seed = 2): Terms[] {
  const random = newRandom(seed);
  return seeds(count).map(() => termsWith(random, tier, dealTwists(random, SHIFTS_IN_WEEK)));
}

export interface Trial {
  terms: Terms;
  /** On the first try. */
  score: number;
  outlook: number;
  isHopeless: boolean;
}

export function tryEach(hands: Terms[], waiter: Waiter): Trial[] {
  return hands.map((terms, index) => {
    const seed = index * TRIES;
    const score = scoreUnder(terms, waiter, seed);
    const isHopeless =
      score < starScoresAt(terms)[0]! &&
      seeds(TRIES - 1).every((retry) => starsUnder(terms, waiter, seed + retry) === 0);
    return { terms, score, outlook: outlookOf(terms, workerOf(waiter)), isHopeless };
  });
}

/** How far the outlook is from the score, as a share of it: the median miss, and the miss of the totals. */
export function outlookError(trials: Trial[]) {
  const misses = trials.map(({ score, outlook }) => Math.abs(outlook / score - 1)).sort((a, b) => a - b);
  return {
    typical: misses[Math.floor(misses.length / 2)]!,
    overall: sumOf(trials, ({ outlook }) => outlook) / sumOf(trials, ({ score }) => score) - 1,
  };
}

/** The stars of each of so many weeks, which take `tiers` in turn. No shift is played twice. */
export function starsOfWeeks(waiter: Waiter, drafter: Drafter, tiers: number[], weeks: number): number[] {
  return seeds(weeks).map((seed) =>
    sumOf(draftWeek(tiers[seed % tiers.length]!, workerOf(waiter), drafter, seed), ({ terms, taken }, day) =>
      starsUnder(withTwist(terms, taken), waiter, seed * SHIFTS_IN_WEEK + day),
    ),
  );
}

/** For each twist, the offers that held it in so many weeks of drafting for combinations, and how often it was taken. */
export function offersOfEach(waiter: Waiter, weeks: number) {
  const days = seeds(weeks).flatMap((seed) =>
    draftWeek(waiter.tier, workerOf(waiter), DRAFTERS.combining, seed),
  );
  return TWIST_IDS.map((twist) => {
    const offers = days.filter(({ cards }) => cards.includes(twist));
    return { twist, offers, takenShare: meanOf(offers, ({ taken }) => Number(taken === twist)) };
  });
}

/** Plays out every card of the offers where `twist` looks best and worst, to see it outscore both others, and be outscored. */
export function playOutOffers(waiter: Waiter, twist: TwistId, offers: Offer[]) {
  const leadOf = ({ cards, terms }: Offer, scoreOf: (terms: Terms) => number) => {
    const others = cards.filter((card) => card !== twist).map((card) => scoreOf(withTwist(terms, card)));
    return scoreOf(withTwist(terms, twist)) - Math.max(...others);
  };
  const played = (terms: Terms) => sumOf(seeds(PLAYED_OUT.shifts), (seed) => scoreUnder(terms, waiter, seed));
  const bestFirst = offers
    .map((offer) => ({ offer, lead: leadOf(offer, (terms) => outlookOf(terms, workerOf(waiter))) }))
    .sort((a, b) => b.lead - a.lead);
  return {
    wins: bestFirst.slice(0, PLAYED_OUT.offers).some(({ offer }) => leadOf(offer, played) > 0),
    loses: bestFirst.slice(-PLAYED_OUT.offers).some(({ offer }) => leadOf(offer, played) < 0),
  };
}
