import type { DishId } from '../../../shared/cafe/content/dishes';
import { drawDish } from '../../art/cafe/pictures';
import { imageUrl } from '../../art/drawing';

export function dishPicture(dish: DishId): string {
  return imageUrl(drawDish(dish));
}
