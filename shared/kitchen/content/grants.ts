import type { Phrase } from '../../text/phrase';
import type { Effect } from './effects';

/** Read in milliseconds. `inForce` counts from a benefit's `since`. */
export type Clock = 'leftAlone' | 'kitchenAge' | 'inForce';

/** Counts that no purchase moves, so that the shop's advice stays true. */
export type Tally = 'goldenCaught' | 'retirements' | 'townLevel';

export type Spell =
  | { is: 'leftAlone'; for: number }
  | { is: 'young'; for: number }
  | { is: 'goldenWaiting' | 'noGoldenWaiting' | 'boosted' };

/** An effect from outside the Kitchen. It may hold only for a spell, or count once for `every` so much of something. */
export type Grant =
  | Effect
  | { kind: 'while'; spell: Spell; effect: Effect }
  | { kind: 'growing'; with: Clock | Tally; every: number; mostTimes: number; effect: Effect }
  | Scheduled;

/** From one time until another on the Career's clock, and perhaps again `every` so long. Its benefit says when. */
export interface Scheduled {
  kind: 'scheduled';
  from: number;
  until: number;
  every?: number;
  effect: Effect;
}

/** A benefit, as far as the Kitchen knows it. */
export interface KitchenBenefit {
  id: string;
  source: Phrase;
  /** All that it does, in every place. */
  does: Phrase;
  kitchen?: readonly Grant[];
  /** When it began, on the Career's clock. */
  since?: number;
}

/** An effect that counts `times` over. Bonuses add up: 10% more, three times over, is 30% more. */
export function timesOver<Any extends { kind: string }>(effect: Any, times: number): Any {
  const fields: Any & Partial<Record<'factor' | 'percent' | 'perMinute' | 'multipliers', number>> = effect;
  if (times === 1) return effect;
  if ('effect' in effect) return { ...effect, effect: timesOver(effect.effect as Effect, times) };
  if (fields.factor !== undefined) return { ...effect, factor: 1 + (fields.factor - 1) * times };
  if (fields.percent !== undefined) return { ...effect, percent: fields.percent * times };
  if (fields.perMinute !== undefined) return { ...effect, perMinute: fields.perMinute * times };
  if (fields.multipliers !== undefined) return { ...effect, multipliers: fields.multipliers * times };
  return effect;
}
