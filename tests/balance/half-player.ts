import { HOUR, SECOND } from '../../shared/basics/time';
import { bestOf } from '../../shared/basics/lists';
import { memoizeByObject } from '../../shared/basics/memoize';
import type { HalfView, SplitDonutView } from '../../shared/kitchen/views/split-donut';
import type { Playthrough } from './playthrough';

/** What a player means to do next, which the game cannot know. */
export interface Intent {
  /** Milliseconds more of steady clicking. */
  clicksFor: number;
  /** Milliseconds until Fred retires. */
  retiresIn: number;
}

/** Weighs the figures on the screen against the player's own plans. */
export function betterHalf({ halves }: SplitDonutView, { clicksFor, retiresIn }: Intent): HalfView {
  return bestOf(halves, ({ prize, worth }) => {
    if ('price' in worth) return Math.min(+worth.price, (+worth.addsPerSecond * retiresIn) / SECOND);
    const clicked = 'seconds' in prize ? Math.min(1, clicksFor / SECOND / prize.seconds) : 1;
    return +worth.idle + (+worth.clicking - +worth.idle) * clicked;
  })!;
}

const lastTaken = memoizeByObject<Playthrough, Map<string, string>>(() => new Map());

/**
 * Takes a half of every donut that waits. The player expects a Kitchen to last about as long again.
 * Returns its kinds of decision: taking the same half as the time before is none.
 */
export function chooseHalves(play: Playthrough, clicksFor = HOUR): string[] {
  const { kitchen } = play.game.career;
  const decisions: string[] = [];
  for (const split of kitchen.splitDonuts) {
    const intent = { clicksFor, retiresIn: kitchen.branch.run.timePlayed };
    const { id } = betterHalf(play.open({ screen: 'splitDonut', split })!, intent);
    play.cook({ type: 'takeHalf', half: id });
    if (lastTaken(play).get(split) !== id) decisions.push('half');
    lastTaken(play).set(split, id);
  }
  return decisions;
}
