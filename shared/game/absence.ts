import type { Amount, AmountText } from '../basics/amount';
import { MINUTE, SECOND } from '../basics/time';
import { townLevel } from '../town/levels';
import type { Game } from './state';

/** All that a game had earned by some moment. */
export interface Earnings {
  at: number;
  donuts: Amount;
  coins: number;
  prestige: number;
  levels: number;
  achievements: number;
}

/** What came in between two such moments. */
export interface Absence extends Omit<Earnings, 'at' | 'donuts'> {
  seconds: number;
  donuts: AmountText;
}

export function earningsSoFar({ advancedTo: at, playing, classic, career }: Game): Earnings {
  if (playing === 'classic')
    return { at, donuts: classic.donuts, coins: 0, prestige: 0, levels: 0, achievements: 0 };
  return {
    at,
    // Not the count in hand, which the auto-buyer may have spent.
    donuts: career.kitchen.lifetimeDonuts,
    coins: career.coins,
    prestige: career.town.prestige,
    levels: townLevel(career.town),
    achievements: career.achievements.length,
  };
}

/** `null` for a minute or less: too short to deserve a note. */
export function absenceBetween(then: Earnings, now: Earnings): Absence | null {
  if (now.at - then.at <= MINUTE) return null;
  return {
    seconds: Math.floor((now.at - then.at) / SECOND),
    donuts: now.donuts.minus(then.donuts).toString(),
    coins: now.coins - then.coins,
    prestige: now.prestige - then.prestige,
    levels: now.levels - then.levels,
    achievements: now.achievements - then.achievements,
  };
}
