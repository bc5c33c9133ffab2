import { memoize } from '../../shared/basics/memoize';
import type { CharacterId } from '../../shared/cafe/content/characters';
import type { IngredientId } from '../../shared/recipes/content/ingredients';
import { RECIPES, type RecipeId } from '../../shared/recipes/content/recipes';
import type { Mood, Setting } from '../../shared/regulars/content/story';
import { imageUrl } from '../art/drawing';
import { drawDonut } from '../art/recipes/donuts';
import { drawIngredient } from '../art/recipes/ingredients';
import { drawKeepsake } from '../art/regulars/keepsakes';
import { drawPortrait } from '../art/regulars/portraits';
import { drawSetting } from '../art/regulars/settings';

// The kits give a different string on every call, which would reload the picture.
export const portraitUrl = memoize((who: CharacterId | 'fred', mood: Mood) =>
  imageUrl(drawPortrait(who, mood)),
);
export const settingUrl = memoize((setting: Setting) => imageUrl(drawSetting(setting)));
export const keepsakeUrl = memoize((who: CharacterId) => imageUrl(drawKeepsake(who)));
export const donutUrl = memoize((recipe: RecipeId) => imageUrl(drawDonut(RECIPES[recipe].donut, 64)));
export const ingredientUrl = memoize((id: IngredientId) => imageUrl(drawIngredient(id)));
