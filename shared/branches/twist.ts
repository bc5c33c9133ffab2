import type { Random } from '../basics/random';
import type { Benefit } from '../game/content/benefit';
import type { Grant } from '../kitchen/content/grants';
import type { ProducerId } from '../kitchen/content/items';
import type { Phrase } from '../text/phrase';
import type { BranchesEvent } from './events';
import type { Leeway } from './content/leeway';

/** All that a twist's benefits follow from, besides its own state. */
export interface Givens {
  /** All that the shop will ever have, oldest first. */
  producers: readonly ProducerId[];
  leeway: Leeway;
}

export interface TwistContext extends Givens {
  /** The Career's clock. */
  now: number;
  random: Random;
  /** Those that have been on sale in this shop. */
  arrived: readonly ProducerId[];
  ovenLevel: number;
  /** Milliseconds since Fred last retired. */
  kitchenAge: number;
  emit: (event: BranchesEvent) => void;
}

/**
 * A twist tells the Kitchen what to do through benefits alone, scheduled ahead where time matters, so the Kitchen
 * catches up and forecasts under it as it does at home. Its state is never changed, only replaced.
 */
export interface Twist<State> {
  begin(context: TwistContext): State;
  /** Fred has retired. */
  renew(state: State, context: TwistContext): State;
  /** Puts away what the clock has settled. It changes nothing that the Kitchen makes. */
  tidy?(state: State, context: TwistContext): State;
  benefits(state: State, givens: Givens): Benefit[];
  /** What is waiting for the player. */
  errand(state: State, context: TwistContext): Phrase | null;
  /** What its achievement counts. */
  feat(state: State, context: TwistContext): number;
}

/** The grant, naming only the machines that this shop has. */
export function among<Any extends Grant>(grant: Any, producers: Givens['producers']): Any {
  return 'producers' in grant
    ? { ...grant, producers: grant.producers.filter((id) => producers.includes(id)) }
    : grant;
}
