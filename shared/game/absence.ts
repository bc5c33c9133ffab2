import { Amount, ZERO, type AmountText } from '../basics/amount';
import { addCapped } from '../basics/counting';
import { MINUTE, SECOND } from '../basics/time';
import { townLevel } from '../town/levels';
import { advanceGame } from './advance';
import type { Emit } from './events';
import type { Game, Unseen } from './state';

type Earnings = Omit<Unseen, 'time' | 'shipsHome'>;

/** What came in while the player was not looking. */
export interface Absence extends Omit<Unseen, 'time' | 'donuts'> {
  seconds: number;
  donuts: AmountText;
}

const NOTHING: Unseen = {
  time: 0,
  donuts: ZERO,
  coins: 0,
  prestige: 0,
  levels: 0,
  achievements: 0,
  retirements: 0,
  shipsHome: 0,
};

/** Advances the game, and adds what came in to `unseen`. That is saved, so one absence can span many quits. */
export function advanceUnseen(game: Game, now: number, emit: Emit): void {
  const before = earningsSoFar(game);
  let shipsHome = 0;
  const time = advanceGame(game, now, (happening) => {
    if (happening.event.type === 'shipHome') shipsHome++;
    emit(happening);
  });
  if (time === 0) return;
  const after = earningsSoFar(game);
  const unseen = game.unseen ?? NOTHING;
  const sum = (count: Exclude<keyof Earnings, 'donuts'>) =>
    addCapped(unseen[count], Math.max(0, after[count] - before[count]));
  game.unseen = {
    time: addCapped(unseen.time, time),
    donuts: unseen.donuts.plus(Amount.max(0, after.donuts.minus(before.donuts))),
    coins: sum('coins'),
    prestige: sum('prestige'),
    levels: sum('levels'),
    achievements: sum('achievements'),
    retirements: sum('retirements'),
    shipsHome: addCapped(unseen.shipsHome, shipsHome),
  };
}

/** The player looks at the game. `null` after a minute or less: too short to deserve a note. */
export function endAbsence(game: Game): Absence | null {
  const { time, donuts, ...counts } = game.unseen ?? NOTHING;
  game.unseen = null;
  return time > MINUTE ? { seconds: Math.floor(time / SECOND), donuts: donuts.toString(), ...counts } : null;
}

function earningsSoFar({ playing, classic, career }: Game): Earnings {
  if (playing === 'classic') return { ...NOTHING, donuts: classic.donuts };
  return {
    // Not the count in hand, which the auto-buyer may have spent.
    donuts: career.kitchen.lifetimeDonuts,
    coins: career.coins,
    prestige: career.town.prestige,
    levels: townLevel(career.town),
    achievements: career.achievements.length,
    retirements: career.kitchen.retirements,
  };
}
