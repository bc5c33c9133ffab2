import type { Lift } from './content/effects';

/**
 * What a lift does to all that a kind of machine makes, with so many `owned` and so many of the `newer` kind after it.
 * No purchase ever lowers what one adds, so the advice stays true.
 */
export function liftFactor(lift: Lift, owned: number, newer: number, isFullSet: boolean): number {
  if (owned === 0) return 1;
  switch (lift.kind) {
    case 'firstOfEach':
      return 1 + ((lift.factor - 1) * Math.min(owned, lift.count)) / owned;
    case 'restOfEach':
      return 1 + ((lift.factor - 1) * Math.max(0, owned - lift.count)) / owned;
    case 'bakersDozen':
      return 1 + Math.floor(owned / 12) / owned;
    case 'hundreds':
      return 1 + (Math.floor(owned / 100) * lift.percent) / 100;
    case 'encouragement':
      return 1 + (Math.floor(newer / lift.every) * lift.percent) / 100;
    case 'fullSet':
      return isFullSet ? 1 + lift.percent / 100 : 1;
  }
}
