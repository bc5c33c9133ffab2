import { RECIPES, type RecipeId } from '../../shared/recipes/content/recipes';
import { drawDonut, drawUnknownDonut } from '../art/recipes/donuts';
import { drawKeepsake } from '../art/regulars/keepsakes';
import { drawSetting } from '../art/regulars/settings';
import { drawHeart, drawToken, TENTHS } from '../art/regulars/tokens';
import { cachedPictures } from '../ui/pictures';

export const settingUrl = cachedPictures(drawSetting);
export const keepsakeUrl = cachedPictures(drawKeepsake);
export const tokenUrl = cachedPictures(drawToken);
export const donutUrl = cachedPictures((recipe: RecipeId) => drawDonut(RECIPES[recipe].donut, 64));
export const unknownDonutUrl = cachedPictures(() => drawUnknownDonut(48));

const heartOf = cachedPictures(drawHeart);

/** Rounded down, so that a heart looks full only when it is. */
export function heartUrl(fill: number): string {
  return heartOf(Math.floor(fill * TENTHS));
}
