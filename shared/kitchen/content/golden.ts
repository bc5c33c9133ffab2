import { MINUTE } from '../../basics/time';
import { msg, type Phrase } from '../../text/phrase';

/** Golden donuts that give a bonus for a while. Ids are saved. */
export const BOOST_IDS = ['sugar-rush', 'slow-rise', 'quick-fingers'] as const;
export type BoostId = (typeof BOOST_IDS)[number];

export const FILLING_IDS = [...BOOST_IDS, 'fresh-batch', 'free-sample'] as const;
export type FillingId = (typeof FILLING_IDS)[number];

/** What may be inside a golden donut. `weight` is its chance against the others. */
export const FILLINGS: Record<FillingId, { name: Phrase; line: Phrase; weight: number }> = {
  'sugar-rush': { name: msg('Sugar Rush'), line: msg('I can hear colours. Mostly pink.'), weight: 3 },
  'slow-rise': { name: msg('Slow Rise'), line: msg('No need to stay. It does this by itself.'), weight: 2 },
  'quick-fingers': {
    name: msg('Quick Fingers'),
    line: msg('Go on! Click like the kettle is boiling!'),
    weight: 1,
  },
  'fresh-batch': { name: msg('Fresh Batch'), line: msg('They were in my other apron.'), weight: 3 },
  'free-sample': {
    name: msg('Free Sample'),
    line: msg('It followed the van home. Can we keep it?'),
    weight: 1,
  },
};

export const BOOSTS: Record<BoostId, { lifts: 'everything' | 'hand'; factor: number; seconds: number }> = {
  'sugar-rush': { lifts: 'everything', factor: 3, seconds: 45 },
  'slow-rise': { lifts: 'everything', factor: 1.2, seconds: 600 },
  'quick-fingers': { lifts: 'hand', factor: 20, seconds: 15 },
};

export const GOLDEN = {
  /** How many can wait. */
  plate: 3,
  /** With every benefit. Saves are checked against this, so it may only be raised. */
  biggestPlate: 6,
  /** A save holds a wait of up to an hour. */
  firstWaitMinutes: [3, 5],
  waitMinutes: [5, 10],
  /** A Fresh Batch is this many seconds of production and steady clicking. */
  batchSeconds: 90,
} as const;

/** What a golden donut gives, before any upgrade makes it bigger. */
export type Treat =
  | { kind: 'boost'; boost: BoostId; seconds: number }
  /** So many seconds of production and steady clicking, at once. */
  | { kind: 'batch'; seconds: number }
  /** A share of the donuts in hand, up to so many seconds of production. */
  | { kind: 'interest'; percent: number; mostSeconds: number }
  /** One more of a kind of machine that is owned, counting back from the newest. */
  | { kind: 'machine'; stepsBack: number };

export function treatIn(filling: FillingId): Treat {
  if (filling === 'fresh-batch') return { kind: 'batch', seconds: GOLDEN.batchSeconds };
  if (filling === 'free-sample') return { kind: 'machine', stepsBack: 0 };
  return { kind: 'boost', boost: filling, seconds: BOOSTS[filling].seconds };
}

export const USUAL_GOLDEN_WAIT = ((GOLDEN.waitMinutes[0] + GOLDEN.waitMinutes[1]) / 2) * MINUTE;
