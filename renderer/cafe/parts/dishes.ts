import type { MenuItem } from '../../../shared/cafe/content/menu-items';
import { drawDish } from '../../art/cafe/pictures';
import { imageUrl } from '../../art/drawing';

export function dishUrl(dish: MenuItem): string {
  return imageUrl(drawDish(dish));
}
