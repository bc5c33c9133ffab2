import { PART_NAMES } from '../../../shared/recipes/content/larder-words';
import type { Donut, IngredientId, Part } from '../../../shared/recipes/content/ingredients';
import { imageUrl } from '../../art/drawing';
import { drawMark } from '../../art/recipes/book-trimmings';
import { drawDonut } from '../../art/recipes/donuts';
import { drawIngredient } from '../../art/recipes/ingredients';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';

const ingredientUrls = new Map<IngredientId, string>();

/** Always the same address, so that the many copies of a picture are one document. */
export function ingredientUrl(id: IngredientId): string {
  const url = ingredientUrls.get(id) ?? imageUrl(drawIngredient(id));
  ingredientUrls.set(id, url);
  return url;
}

export function donutUrl(donut: Donut, size: number): string {
  return imageUrl(drawDonut(donut, size));
}

/** Fred's tick or cross for one part. */
export function createMark(className: string, part: Part, isRight: boolean): HTMLImageElement {
  const values = { part: PART_NAMES[part] };
  const words = isRight ? say('{part}: right', values) : say('{part}: wrong', values);
  return createPicture(className, imageUrl(drawMark(isRight)), words);
}
