import { INGREDIENTS, type IngredientId } from '../../../shared/recipes/content/ingredients';
import { WHERE_TO_GET } from '../../../shared/recipes/content/larder-words';
import { create } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { ingredientUrl } from '../pictures';
import './ingredient.css';

/** An ingredient's picture and name, over what it is like and, if it is missing, where it is to be had. */
export function createIngredient(
  tag: 'li' | 'label' | 'div',
  id: IngredientId,
  isOwned: boolean,
): HTMLElement {
  const { name, description, source } = INGREDIENTS[id];
  const element = create(tag, isOwned ? 'ingredient' : 'ingredient ingredient--missing');
  element.append(
    createPicture('ingredient__picture', ingredientUrl(id)),
    create('strong', 'ingredient__name', say(name)),
    create('span', 'ingredient__words', say(description)),
  );
  if (!isOwned) element.append(create('span', 'ingredient__source', say(WHERE_TO_GET[source])));
  return element;
}
