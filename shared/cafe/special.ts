import { randomFraction } from '../basics/random';
import type { RecipeId } from '../recipes/content/recipes';
import type { CharacterId } from './content/characters';
import type { MenuItem } from './content/menu-items';
import { payRate } from './pay';
import type { ShiftInPlay } from './shift-in-play';
import { addToRecord } from './state';
import { learnTastes, opinionOf, suits, tipFor, type Opinion } from './tastes';

/** What a customer made of the special. `tip` is in coins. */
export interface Verdict {
  opinion: Opinion;
  tip: number;
}

/** The special takes the place of a dish, so that an order is no larger and a perfect score no higher. */
export function temptWithSpecial({ cafe, rules }: ShiftInPlay, who: CharacterId, order: MenuItem[]): void {
  if (!rules.special) return;
  const { recipe, odds } = rules.special;
  const chance = suits(opinionOf(who, recipe)) ? odds.suited : odds.others;
  if (randomFraction(cafe.random) < chance) order[0] = recipe;
}

export function trySpecial(
  { cafe, shift, context }: ShiftInPlay,
  who: CharacterId,
  recipe: RecipeId,
): Verdict {
  const opinion = opinionOf(who, recipe);
  const tip = specialTip(who, opinion, context.bestOvenLevel);
  learnTastes(cafe, who, recipe);
  addToRecord(cafe, 'specials', 1);
  if (suits(opinion)) addToRecord(cafe, 'likedSpecials', 1);
  if (opinion === 'loves') addToRecord(cafe, 'lovedSpecials', 1);
  shift.tally.specialTips = (shift.tally.specialTips ?? 0) + tip;
  return { opinion, tip };
}

export function specialTip(who: CharacterId, opinion: Opinion, bestOvenLevel: number): number {
  return Math.floor(tipFor(who, opinion) * payRate(bestOvenLevel));
}
