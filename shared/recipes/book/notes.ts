import { CHOICES, PARTS, type Donut, type IngredientId, type Part } from '../content/ingredients';
import { RECIPES, type RecipeId } from '../content/recipes';
import type { OpenRiddle } from './state';

export function rightParts(donut: Donut, recipe: RecipeId): Part[] {
  return PARTS.filter((part) => donut[part] === RECIPES[recipe].donut[part]);
}

/** What the tastings alone leave open for one part of a riddle, among the ingredients owned. */
export function stillPossible(
  { recipe, tasted }: OpenRiddle,
  part: Part,
  owned: readonly IngredientId[],
): IngredientId[] {
  const answer = RECIPES[recipe].donut[part];
  const wasTried = (id: IngredientId) => tasted.some((donut) => donut[part] === id);
  return wasTried(answer) ? [answer] : CHOICES[part].filter((id) => owned.includes(id) && !wasTried(id));
}

/** Whether tasting this donut would narrow the riddle down, or could solve it. */
export function teaches(donut: Donut, riddle: OpenRiddle, owned: readonly IngredientId[]): boolean {
  const parts = PARTS.map((part) => {
    const possible = stillPossible(riddle, part, owned);
    return { fits: possible.includes(donut[part]), isOpen: possible.length > 1 };
  });
  return parts.every(({ fits }) => fits) || parts.some(({ fits, isOpen }) => fits && isOpen);
}
