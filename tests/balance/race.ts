import { DAY } from '../../shared/basics/time';
import { PLAYERS, type Manner, type PlayerName } from './players';
import { Playthrough } from './playthrough';

/** The days that a simulated player of this manner takes to make so many donuts, up to `mostDays`. */
export function daysToMake(
  donuts: number,
  player: PlayerName,
  manner: Manner,
  seed: number,
  mostDays: number,
): number {
  let last = { at: 0, made: 0 };
  let reachedAt = mostDays * DAY;
  const onChange = (play: Playthrough) => {
    if (last.made >= donuts) return;
    const now = { at: play.now, made: play.game.career.kitchen.lifetimeDonuts.toNumber() };
    // The mark is mostly passed during an absence, so the moment is read off the line between its ends.
    if (now.made >= donuts) {
      reachedAt = last.at + ((now.at - last.at) * (donuts - last.made)) / (now.made - last.made);
      play.stop();
    }
    last = now;
  };
  PLAYERS[player](new Playthrough(seed, Math.ceil(mostDays * DAY), [{ onChange }]), manner);
  return reachedAt / DAY;
}
