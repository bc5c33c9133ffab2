import { isRecipe, type MenuItem } from '../../../shared/cafe/content/menu-items';
import { RECIPES } from '../../../shared/recipes/content/recipes';
import { FINE, scallopOutline, shrunk } from '../forms';
import { PAINT } from '../palette';
import { donutShapes } from '../recipes/donuts';
import { path } from '../shapes';
import { DISH_ART } from './dishes';

/** A recipe can look just like the plain donut, so the special is always on a doily. */
const doily = path(scallopOutline(12, 24), PAINT.blueberry[1], FINE);

/** Stands on the origin and fits a 52 square. */
export function itemShapes(item: MenuItem): string {
  return isRecipe(item) ? shrunk(doily + donutShapes(RECIPES[item].donut, 39), 0, -26) : DISH_ART[item];
}
