import { memoizeByObject } from '../basics/memoize';
import type { Effect } from './content/effects';
import {
  timesOver,
  type Clock,
  type Grant,
  type KitchenBenefit,
  type Scheduled,
  type Spell,
} from './content/grants';
import type { KitchenContext } from './context';
import type { Kitchen } from './state';

type Surroundings = Pick<KitchenContext, 'benefits' | 'townLevel'>;

/** How many times over a grant counts, and for how many milliseconds that holds if the player does nothing. */
interface Strength {
  times: number;
  holdsFor: number;
}

interface Granted {
  benefit: KitchenBenefit;
  effect: Effect;
  /** Null if it always counts once. */
  timing: Exclude<Grant, Effect> | null;
}

const ALWAYS: Strength = { times: 1, holdsFor: Infinity };

const grantsIn = memoizeByObject((benefits: readonly KitchenBenefit[]) =>
  benefits.flatMap((benefit) =>
    (benefit.kitchen ?? []).map((grant): Granted =>
      'effect' in grant
        ? { benefit, effect: grant.effect, timing: grant }
        : { benefit, effect: grant, timing: null },
    ),
  ),
);

/** How many times over each grant counts, `ahead` milliseconds from now. */
export function strengthsOf(kitchen: Kitchen, around: Surroundings, ahead = 0): number[] {
  return grantsIn(around.benefits).map((one) => strengthOf(one, kitchen, around.townLevel, ahead).times);
}

/** From `ahead` milliseconds on, the time until some grant changes by itself. */
export function timeUntilGrantsChange(kitchen: Kitchen, around: Surroundings, ahead = 0): number {
  let soonest = Infinity;
  for (const one of grantsIn(around.benefits))
    soonest = Math.min(soonest, strengthOf(one, kitchen, around.townLevel, ahead).holdsFor);
  return Math.ceil(soonest);
}

/** The effects at work at those strengths, each with the benefit that it comes from. */
export function effectsGranted(benefits: readonly KitchenBenefit[], strengths: readonly number[]) {
  const granted: { benefit: KitchenBenefit; effect: Effect }[] = [];
  grantsIn(benefits).forEach(({ benefit, effect }, index) => {
    const times = strengths[index] ?? 0;
    if (times > 0) granted.push({ benefit, effect: timesOver(effect, times) });
  });
  return granted;
}

function strengthOf(
  { benefit, timing }: Granted,
  kitchen: Kitchen,
  townLevel: number,
  ahead: number,
): Strength {
  if (!timing) return ALWAYS;
  if (timing.kind === 'while') return spellStrength(kitchen, timing.spell, ahead);
  if (timing.kind === 'scheduled') return scheduledStrength(timing, kitchen.timePlayed + ahead);
  if (timing.with === 'townLevel') return { times: stepsIn(timing, townLevel), holdsFor: Infinity };
  if (timing.with === 'retirements')
    return { times: stepsIn(timing, kitchen.retirements), holdsFor: Infinity };
  if (timing.with === 'goldenCaught')
    return { times: stepsIn(timing, kitchen.golden.caught), holdsFor: Infinity };
  const reading = read(kitchen, timing.with, benefit.since) + ahead;
  const times = stepsIn(timing, reading);
  return { times, holdsFor: times < timing.mostTimes ? (times + 1) * timing.every - reading : Infinity };
}

function stepsIn({ every, mostTimes }: Extract<Grant, { kind: 'growing' }>, reading: number): number {
  return Math.min(Math.floor(reading / every), mostTimes);
}

function scheduledStrength({ from, until, every = Infinity }: Scheduled, now: number): Strength {
  if (now < from) return { times: 0, holdsFor: from - now };
  const [into, lasts] = [(now - from) % every, until - from];
  return into < lasts ? { times: 1, holdsFor: lasts - into } : { times: 0, holdsFor: every - into };
}

/** Left to itself, a spell begins or ends just once. */
function spellStrength(kitchen: Kitchen, spell: Spell, ahead: number): Strength {
  const { golden, boosts } = kitchen;
  const untilGolden = golden.waiting > 0 ? 0 : golden.dueIn;
  switch (spell.is) {
    case 'leftAlone':
      return turns('on', spell.for - read(kitchen, 'leftAlone') - ahead);
    case 'young':
      return turns('off', spell.for - read(kitchen, 'kitchenAge') - ahead);
    case 'goldenWaiting':
      return turns('on', untilGolden - ahead);
    case 'noGoldenWaiting':
      return turns('off', untilGolden - ahead);
    case 'boosted':
      return turns('off', Math.max(0, ...Object.values(boosts)) - ahead);
  }
}

function turns(way: 'on' | 'off', ms: number): Strength {
  return ms > 0
    ? { times: way === 'on' ? 0 : 1, holdsFor: ms }
    : { times: way === 'on' ? 1 : 0, holdsFor: Infinity };
}

function read({ timePlayed, habits, branch }: Kitchen, clock: Clock, since = 0): number {
  if (clock === 'kitchenAge') return branch.run.timePlayed;
  // Habits are noted at each click of a donut, golden ones included.
  return Math.max(0, timePlayed - (clock === 'leftAlone' ? habits.notedAt : since));
}
