import { expect, it } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { newRandom } from '../../../shared/basics/random';
import { DAY, SECOND } from '../../../shared/basics/time';
import { viewWindowIn } from '../../../shared/game/shop-window';
import { STEADY_CLICKING } from '../../../shared/kitchen/content/items';
import type { Arrangement } from '../../../shared/recipes/window/state';
import { Playthrough } from '../playthrough';
import { visitWindow } from './window-player';
import { bestWindow, careerAt, randomWindows, type Stage } from './window-stages';
import { ROUTINES, worthIn, type Routine } from './window-worth';

// The window in real games, by the real commands. Nothing is bought, so that the window is all that differs.

const TURN = 20 * SECOND;

type Habit = (play: Playthrough, moment: 'arriving' | 'leaving') => void;

function playFrom(stage: Stage, duration: number, seed = 1): Playthrough {
  const play = new Playthrough(seed, duration, []);
  const career = Object.assign(play.game.career, careerAt(stage));
  Object.assign(career.kitchen, { random: newRandom(seed), autoBuyerOn: false });
  career.cafe.manager = null;
  return play;
}

function donutsMade(
  stage: Stage,
  { here, away }: Routine,
  duration: number,
  habit: Habit,
  seed: number,
): number {
  const play = playFrom(stage, duration, seed);
  const { kitchen } = play.game.career;
  const before = kitchen.lifetimeDonuts;
  while (!play.isOver) {
    habit(play, 'arriving');
    for (let spent = 0; spent < here && !play.isOver; spent += TURN) {
      while (kitchen.golden.waiting > 0) play.cook({ type: 'catchGolden' });
      play.cook({ type: 'click', times: (STEADY_CLICKING * TURN) / SECOND });
      play.wait(TURN);
    }
    habit(play, 'leaving');
    play.wait(away);
  }
  return kitchen.lifetimeDonuts.minus(before).toNumber();
}

/** Puts these in the window whenever the screen allows it. */
function showing(arriving: Arrangement, leaving = arriving): Habit {
  return (play, moment) => {
    const { career } = play.game;
    const arrangement = { arriving, leaving }[moment];
    const { cost, secondsUntilTurn } = viewWindowIn(career, career.recipes!, arrangement);
    if (cost !== 'free' && secondsUntilTurn > 0) return;
    play.send({ place: 'recipes', action: { type: 'arrangeWindow', arrangement } });
    while (play.look().multipliers.affordable) play.cook({ type: 'buy', item: 'multiplier' });
  };
}

function factorOf(stage: Stage, routine: Routine, duration: number, habit: Habit): number {
  const made = (one: Habit) => sumOf([1, 2, 3], (seed) => donutsMade(stage, routine, duration, one, seed));
  return made(habit) / made(showing([]));
}

it.each([
  ['larder', 'casual', DAY],
  ['middle', 'casual', DAY],
  ['late', 'casual', DAY],
  ['larder', 'active', DAY / 4],
  ['late', 'active', DAY / 4],
] as const)('is worth what the sums say, near enough: %s, %s', (stage, player, duration) => {
  const career = careerAt(stage);
  const worth = worthIn(career, ROUTINES[player], 'donuts', 0);
  for (const window of [bestWindow(career, worth, 1), ...randomWindows(career, 1)]) {
    const played = factorOf(stage, ROUTINES[player], duration, showing(window));
    expect(Math.abs(played / worth(window) - 1)).toBeLessThan(player === 'casual' ? 0.02 : 0.1);
  }
});

it.each<Stage>(['larder', 'late'])(
  'pays no better for swapping at every chance than for staying put: %s',
  (stage) => {
    const career = careerAt(stage);
    const bestFor = (routine: Routine) => bestWindow(career, worthIn(career, routine, 'donuts', 0), 2);
    const [forHere, forBoth, forAway] = [
      bestFor(ROUTINES.active),
      bestFor(ROUTINES.casual),
      bestFor({ ...ROUTINES.casual, here: SECOND }),
    ];
    const factor = (habit: Habit) => factorOf(stage, ROUTINES.casual, 3 * DAY, habit);
    expect(factor(showing(forHere, forAway))).toBeLessThan(factor(showing(forBoth)));
  },
);

it('has the casual player fill the window, leave it be, and think again when there is news', () => {
  const play = playFrom('twoStands', 9 * DAY);
  const recipes = play.game.career.recipes!;
  expect(visitWindow(play)).toEqual(['window']);
  expect(visitWindow(play)).toEqual([]);
  recipes.found.push('mud-pie');
  expect(visitWindow(play)).toEqual(['window']);
  expect(recipes.window.onShow.filter(Boolean)).toHaveLength(3);
  expect(recipes.window.onShow).toContain('early-bird');
  play.wait(2 * DAY);
  expect(visitWindow(play)).toEqual(['window']);
  expect(recipes.window.onShow).not.toContain('early-bird');
});
