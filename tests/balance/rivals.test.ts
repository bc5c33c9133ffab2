import { expect, it } from 'vitest';
import { MINUTE } from '../../shared/basics/time';
import { RIVALS } from './kitchen-player';
import { daysToMake } from './race';

const MARGIN = 1.05;

it.each([
  ['casual', 1e26, 40],
  ['active', 1e17, 2],
] as const)(
  'no simple rival beats the advice for the %s simulated player, to %d donuts',
  (player, donuts, mostDays) => {
    const advised = daysToMake(donuts, player, {}, 1, mostDays);
    expect(advised).toBeLessThan(mostDays);
    // A rival is played only for as long as it could still win.
    const toBeat = advised / MARGIN;
    const winners = RIVALS.filter((way) => daysToMake(donuts, player, { way }, 1, toBeat) < toBeat * 0.9999);
    expect(winners).toEqual([]);
  },
  10 * MINUTE,
);
