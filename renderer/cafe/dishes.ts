import { DISHES, type DishId } from '../../shared/cafe/content/dishes';
import { drawDish } from '../art/cafe/pictures';
import { imageUrl } from '../art/drawing';

export function dishName(dish: DishId): string {
  return DISHES.find(({ id }) => id === dish)?.name ?? dish;
}

export function dishPicture(dish: DishId): string {
  return imageUrl(drawDish(dish));
}
