import { RECIPES, type RecipeId } from '../../../shared/recipes/content/recipes';
import { drawDonut } from '../../art/recipes/donuts';
import { DOUGH_ART } from '../../art/recipes/doughs';
import { GLAZE_ART } from '../../art/recipes/glazes';
import { TOPPING_ART } from '../../art/recipes/toppings';

/** How the big donut looks, and the colours of what flies off it. */
export interface Dress {
  picture: string;
  crumbs: readonly string[];
}

export function dressOf(recipe: RecipeId): Dress {
  const { donut } = RECIPES[recipe];
  const [, dough, crust] = DOUGH_ART[donut.dough].paint;
  const [, glaze, thickGlaze] = GLAZE_ART[donut.glaze].paint;
  const [topping, moreTopping] = TOPPING_ART[donut.topping].crumbs;
  return { picture: drawDonut(donut, 300), crumbs: [crust, thickGlaze, topping, dough, glaze, moreTopping] };
}
