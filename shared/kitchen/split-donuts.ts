import { Refusal } from '../basics/refusal';
import { msg } from '../text/phrase';
import { HALVES, SPLIT_IDS, SPLIT_ODDS, SPLITS, type HalfId, type SplitId } from './content/split-donuts';
import type { KitchenContext } from './context';
import { setupOf } from './setup';
import type { Kitchen } from './state';
import { givePrize, prizeOf } from './treats';

/** One that is already waiting is not dealt again, so a player who never chooses gets plain ones instead. */
export function splitsToDeal({ timePlayed, golden, splitDonuts }: Kitchen): SplitId[] {
  const isTooSoon = timePlayed < SPLIT_ODDS.afterPlaying || golden.caught <= SPLIT_ODDS.afterCatching;
  return isTooSoon ? [] : SPLIT_IDS.filter((id) => !splitDonuts.includes(id));
}

export function takeHalf(kitchen: Kitchen, half: HalfId, context: KitchenContext): void {
  const split = kitchen.splitDonuts.find((id) => SPLITS[id].halves.includes(half));
  if (!split) throw new Refusal('noSuchHalf', msg('No half-and-half donut with that half is waiting.'));
  const prize = prizeOf(kitchen, setupOf(kitchen, context), HALVES[half].treat);
  kitchen.splitDonuts = kitchen.splitDonuts.filter((id) => id !== split);
  givePrize(kitchen, prize);
  context.emit({ type: 'halfTaken', half, prize });
}
