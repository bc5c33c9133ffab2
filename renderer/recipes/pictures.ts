import { drawIngredient } from '../art/recipes/ingredients';
import { cachedPictures } from '../ui/pictures';

export const ingredientUrl = cachedPictures(drawIngredient);
