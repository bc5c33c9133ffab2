import type { RecipeId } from '../recipes/content/recipes';
import type { CharacterId } from './content/characters';
import { payRate } from './pay';
import type { ShiftInPlay } from './shift-in-play';
import { addToRecord } from './state';
import { learnTastes, opinionOf, suits, tipFor, type Opinion } from './tastes';

/** What a customer made of the special. `tip` is in coins. */
export interface Verdict {
  opinion: Opinion;
  tip: number;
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
