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

const ALWAYS: Strength = { times: 1, holdsFor: Infinity };

const grantsIn = memoizeByObject((benefits: readonly KitchenBenefit[]) =>
  benefits.flatMap((benefit) => (benefit.kitchen ?? []).map((grant) => ({ benefit, grant }))),
);

/** How many times over each grant counts, `ahead` milliseconds from now. */
export function strengthsOf(kitchen: Kitchen, around: Surroundings, ahead = 0): number[] {
  return measureAll(kitchen, around, ahead).map(({ times }) => times);
}

/** From `ahead` milliseconds on, the time until some grant changes by itself. */
export function timeUntilGrantsChange(kitchen: Kitchen, around: Surroundings, ahead = 0): number {
  return Math.ceil(Math.min(...measureAll(kitchen, around, ahead).map(({ holdsFor }) => holdsFor)));
}

/** The effects at work at those strengths, each with the benefit that it comes from. */
export function effectsGranted(benefits: readonly KitchenBenefit[], strengths: readonly number[]) {
  return grantsIn(benefits).flatMap(({ benefit, grant }, index) => {
    const times = strengths[index] ?? 0;
    const effect: Effect = 'effect' in grant ? grant.effect : grant;
    return times > 0 ? [{ benefit, effect: timesOver(effect, times) }] : [];
  });
}

function measureAll(kitchen: Kitchen, { benefits, townLevel }: Surroundings, ahead: number): Strength[] {
  const strengthOf = (grant: Grant, since: number): Strength => {
    if (grant.kind === 'while') return spellStrength(kitchen, grant.spell, ahead);
    if (grant.kind === 'scheduled') return scheduledStrength(grant, kitchen.timePlayed + ahead);
    if (grant.kind !== 'growing') return ALWAYS;
    const stepsIn = (reading: number) => Math.min(Math.floor(reading / grant.every), grant.mostTimes);
    if (grant.with === 'townLevel') return { ...ALWAYS, times: stepsIn(townLevel) };
    if (grant.with === 'retirements') return { ...ALWAYS, times: stepsIn(kitchen.retirements) };
    if (grant.with === 'goldenCaught') return { ...ALWAYS, times: stepsIn(kitchen.golden.caught) };
    const reading = read(kitchen, grant.with, since) + ahead;
    const times = stepsIn(reading);
    return { times, holdsFor: times < grant.mostTimes ? (times + 1) * grant.every - reading : Infinity };
  };
  return grantsIn(benefits).map(({ benefit, grant }) => strengthOf(grant, benefit.since ?? 0));
}

function scheduledStrength({ from, until, every = Infinity }: Scheduled, now: number): Strength {
  if (now < from) return { times: 0, holdsFor: from - now };
  const [into, lasts] = [(now - from) % every, until - from];
  return into < lasts ? { times: 1, holdsFor: lasts - into } : { times: 0, holdsFor: every - into };
}

/** Left to itself, a spell begins or ends just once. */
function spellStrength(kitchen: Kitchen, spell: Spell, ahead: number): Strength {
  const { golden, boosts } = kitchen;
  const turns = (way: 'on' | 'off', ms: number): Strength =>
    ms > ahead
      ? { times: way === 'on' ? 0 : 1, holdsFor: ms - ahead }
      : { times: way === 'on' ? 1 : 0, holdsFor: Infinity };
  const untilGolden = golden.waiting > 0 ? 0 : golden.dueIn;
  switch (spell.is) {
    case 'leftAlone':
      return turns('on', spell.for - read(kitchen, 'leftAlone'));
    case 'young':
      return turns('off', spell.for - read(kitchen, 'kitchenAge'));
    case 'goldenWaiting':
      return turns('on', untilGolden);
    case 'noGoldenWaiting':
      return turns('off', untilGolden);
    case 'boosted':
      return turns('off', Math.max(0, ...Object.values(boosts)));
  }
}

function read({ timePlayed, habits, branch }: Kitchen, clock: Clock, since = 0): number {
  if (clock === 'kitchenAge') return branch.run.timePlayed;
  // Habits are noted at each click of a donut, golden ones included.
  return Math.max(0, timePlayed - (clock === 'leftAlone' ? habits.notedAt : since));
}
