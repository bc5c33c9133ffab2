import { SECOND } from '../basics/time';
import { BOOST_IDS, BOOSTS, type BoostId } from './content/golden';

/** The milliseconds left on each that is running. */
export type Boosts = Partial<Record<BoostId, number>>;

export function boostOn(boosts: Boosts, lifts: 'everything' | 'hand'): number {
  return BOOST_IDS.reduce(
    (factor, id) => (boosts[id] && BOOSTS[id].lifts === lifts ? factor * BOOSTS[id].factor : factor),
    1,
  );
}

/** The rate holds for this long. */
export function timeUntilBoostEnds(boosts: Boosts): number {
  return Math.min(...Object.values(boosts));
}

export function boostsAfter(boosts: Boosts, ms: number): Boosts {
  const after: Boosts = {};
  for (const id of BOOST_IDS) {
    const left = (boosts[id] ?? 0) - ms;
    if (left > 0) after[id] = left;
  }
  return after;
}

/** The donuts made in `ms`, at `rate` a second before the boosts. */
export function bakedIn(ms: number, rate: number, boosts: Boosts): number {
  const stretch = Math.min(ms, timeUntilBoostEnds(boosts));
  const made = (rate * boostOn(boosts, 'everything') * stretch) / SECOND;
  return stretch === ms ? made : made + bakedIn(ms - stretch, rate, boostsAfter(boosts, stretch));
}

/** The other way round: the milliseconds that `donuts` take. */
export function timeToBake(donuts: number, rate: number, boosts: Boosts): number {
  if (donuts <= 0) return 0;
  const ms = (donuts / (rate * boostOn(boosts, 'everything'))) * SECOND;
  const stretch = timeUntilBoostEnds(boosts);
  if (!(ms > stretch)) return ms;
  return stretch + timeToBake(donuts - bakedIn(stretch, rate, boosts), rate, boostsAfter(boosts, stretch));
}
