import { recordOf } from '../../../shared/basics/lists';
import { newRandom, randomChoice } from '../../../shared/basics/random';
import { DAY, HOUR } from '../../../shared/basics/time';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { meet } from '../../../shared/game/introductions';
import { newGame } from '../../../shared/game/state';
import { ingredientsOf, RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import type { Skill } from '../cafe/players';
import { Playthrough } from '../playthrough';
import type { Planner } from './diary-player';
import { WeeksPlayer } from './player';

const VISIT_EVERY = 8 * HOUR;

/** A Café like the casual simulated player's on meeting weeks, with no Kitchen or Town to slow a run. */
export function cafeOnMeetingWeeks(seed: number, days: number): Playthrough {
  const game = newGame(0, seed);
  const { career } = game;
  meet(career, 'recipes');
  meet(career, 'weeks');
  const { cafe, kitchen, recipes } = career;
  kitchen.bestOvenLevel = 15;
  Object.assign(cafe, { manager: { worked: 0 }, traySize: 3, bestScores: [2000] });
  recipes!.found = RECIPE_IDS.filter((id) =>
    ingredientsOf(id).every((part) => recipes!.ingredients.includes(part)),
  );
  recipes!.special = recipes!.found[0]!;
  cafe.tried = recordOf(CHARACTER_IDS, () => [...recipes!.ingredients]);
  return new Playthrough(game, days * DAY, []);
}

/** Three visits a day to weeks alone, with the Town taking all that is not saved. Gives the reputation after each day. */
export function climb(play: Playthrough, skill: Skill | null, plan?: Planner): number[] {
  const player = new WeeksPlayer(play, skill, plan);
  const reputations: number[] = [];
  while (!play.isOver) {
    player.visit();
    play.game.career.coins = player.savings;
    play.wait(VISIT_EVERY);
    if (play.now % DAY === 0) reputations.push(play.open({ screen: 'weeks' })!.reputation.total);
  }
  return reputations;
}

export function planAtRandom(seed: number): Planner {
  const random = newRandom(seed);
  return (_, { cards }) => randomChoice(random, cards);
}
