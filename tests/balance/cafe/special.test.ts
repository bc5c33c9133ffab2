import { describe, expect, it } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { newRandom, randomChoice } from '../../../shared/basics/random';
import { DAY, HOUR } from '../../../shared/basics/time';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { starScoresOn } from '../../../shared/cafe/days';
import { opinionOf, tipFor } from '../../../shared/cafe/tastes';
import { RECIPE_IDS, type RecipeId } from '../../../shared/recipes/content/recipes';
import { giveRecipes } from '../../unit/cafe/special-game';
import { testCafe } from '../../unit/cafe/test-cafe';
import { Playthrough } from '../playthrough';
import { CASUAL, playShift } from './players';
import { visitSpecial } from './special-player';

const FROM_THE_LARDER = RECIPE_IDS.slice(0, 12);

/** The manager's coins over ten days of three visits. */
function takings(found: RecipeId[], visit: (play: Playthrough) => unknown): number {
  const play = new Playthrough(1, 10 * DAY, []);
  const { career } = play.game;
  Object.assign(career, { coins: 0 }).cafe.manager = { worked: 0 };
  giveRecipes(career, found);
  for (; !play.isOver; play.wait(8 * HOUR)) visit(play);
  return career.coins;
}

/** A casual player's average over eight shifts of day 12. */
function shiftsWith(special: RecipeId | null) {
  const receipts = Array.from({ length: 8 }, (_, seed) => {
    const { cafe, context, send } = testCafe(seed);
    Object.assign(cafe, {
      traySize: 3,
      bestScores: Array.from({ length: 11 }, (__, day) => starScoresOn(day + 1)[0]),
    });
    context.special = special;
    playShift(cafe, send, 12, CASUAL, newRandom(seed));
    return cafe.receipt!;
  });
  const mean = (of: (receipt: (typeof receipts)[number]) => number) => sumOf(receipts, of) / receipts.length;
  return {
    score: mean(({ score }) => score),
    pay: mean(({ coins }) => coins.pay),
    tips: mean(({ coins }) => coins.special ?? 0),
  };
}

describe.each([
  ['the larder’s recipes', FROM_THE_LARDER],
  ['every recipe', RECIPE_IDS],
])('with %s', (_, found) => {
  it('choosing by tastes beats choosing at random, and the bonus stays modest', () => {
    const random = newRandom(1);
    const none = takings(found, () => {});
    const byTaste = takings(found, visitSpecial) / none - 1;
    const byLot =
      takings(found, (play) =>
        play.send({
          place: 'recipes',
          action: { type: 'chooseSpecial', recipe: randomChoice(random, found) },
        }),
      ) /
        none -
      1;
    expect(byTaste).toBeGreaterThan(1.3 * byLot);
    expect(byTaste).toBeLessThan(0.25);
  });

  it('no recipe is the best for coins and for every friendship, or for half of them', () => {
    const worth = (recipe: RecipeId) => CHARACTER_IDS.map((who) => tipFor(who, opinionOf(who, recipe)));
    for (const recipe of found)
      expect(worth(recipe).filter(Boolean).length).toBeLessThan(CHARACTER_IDS.length / 2);
    for (const index of CHARACTER_IDS.keys())
      expect(found.some((recipe) => worth(recipe)[index]! > 0)).toBe(true);
  });
});

it('a simulated player serves the special, for much the same score and a few tips', () => {
  const [none, poor, good] = [shiftsWith(null), shiftsWith('helter-skelter'), shiftsWith('nest-egg')];
  for (const { score } of [poor, good]) expect(Math.abs(score / none.score - 1)).toBeLessThan(0.1);
  expect(good.tips).toBeGreaterThan(2 * poor.tips);
  expect(good.tips / good.pay).toBeLessThan(0.25);
});
