import { PART_NAMES } from '../../../shared/recipes/content/larder-words';
import type { Donut, Part } from '../../../shared/recipes/content/ingredients';
import { imageUrl } from '../../art/drawing';
import { drawMark } from '../../art/recipes/book-trimmings';
import { drawDonut } from '../../art/recipes/donuts';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';

export function donutUrl(donut: Donut, size: number): string {
  return imageUrl(drawDonut(donut, size));
}

/** Fred's tick or cross for one part. */
export function createMark(className: string, part: Part, isRight: boolean): HTMLImageElement {
  const values = { part: PART_NAMES[part] };
  const words = isRight ? say('{part}: right', values) : say('{part}: wrong', values);
  return createPicture(className, imageUrl(drawMark(isRight)), words);
}
