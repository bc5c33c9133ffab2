import { sumOf } from '../basics/lists';
import { INGREDIENT_IDS, type IngredientId } from '../recipes/content/ingredients';
import { ingredientsOf, type RecipeId } from '../recipes/content/recipes';
import { TASTES } from '../regulars/content/tastes';
import { CHARACTER_IDS, type CharacterId } from './content/characters';
import type { Cafe } from './state';

/** `loves` is for a donut with both of their likes in it. */
export type Opinion = 'loves' | 'likes' | 'indifferent' | 'dislikes';

/** What has been learnt of one customer. */
export interface KnownTastes {
  likes: IngredientId[];
  dislikes: IngredientId | null;
}

const TIPS_FOR: Record<Opinion, number> = { loves: 2, likes: 1, indifferent: 0, dislikes: 0 };

export function triedBy({ tried }: Pick<Cafe, 'tried'>, who: CharacterId): readonly IngredientId[] {
  return tried?.[who] ?? [];
}

/** What they really think of it, or what they would seem to, going only by the ingredients in `tried`. */
export function opinionOf(
  who: CharacterId,
  recipe: RecipeId,
  tried: readonly IngredientId[] = INGREDIENT_IDS,
): Opinion {
  const { likes, dislikes } = TASTES[who];
  const ingredients = ingredientsOf(recipe).filter((id) => tried.includes(id));
  if (ingredients.includes(dislikes)) return 'dislikes';
  const liked = likes.filter((id) => ingredients.includes(id)).length;
  if (liked === 0) return 'indifferent';
  return liked === likes.length ? 'loves' : 'likes';
}

export function suits(opinion: Opinion): boolean {
  return TIPS_FOR[opinion] > 0;
}

export function tipFor(who: CharacterId, opinion: Opinion): number {
  return TASTES[who].tip * TIPS_FOR[opinion];
}

/** The manager is tipped only by those known to like it, so her pay gives away no taste that is still to be learnt. */
export function managerTipsPercent(cafe: Pick<Cafe, 'tried'>, recipe: RecipeId | null): number {
  if (recipe === null) return 0;
  return sumOf(CHARACTER_IDS, (who) => tipFor(who, opinionOf(who, recipe, triedBy(cafe, who))));
}

export function knownTastes(cafe: Cafe, who: CharacterId): KnownTastes {
  const { likes, dislikes } = TASTES[who];
  const tried = triedBy(cafe, who);
  return {
    likes: likes.filter((id) => tried.includes(id)),
    dislikes: tried.includes(dislikes) ? dislikes : null,
  };
}

export function countKnownTastes(cafe: Cafe): number {
  return sumOf(CHARACTER_IDS, (who) => {
    const { likes, dislikes } = knownTastes(cafe, who);
    return likes.length + Number(dislikes !== null);
  });
}

export function learnTastes(cafe: Cafe, who: CharacterId, recipe: RecipeId): void {
  const tried = triedBy(cafe, who);
  const untried = ingredientsOf(recipe).filter((id) => !tried.includes(id));
  // Replaced and never changed in place, since caches are keyed on it.
  if (untried.length > 0) cafe.tried = { ...cafe.tried, [who]: [...tried, ...untried] };
}
