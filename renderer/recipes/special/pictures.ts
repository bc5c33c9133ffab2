import { memoize } from '../../../shared/basics/memoize';
import type { CharacterId } from '../../../shared/cafe/content/characters';
import type { Opinion } from '../../../shared/cafe/tastes';
import type { IngredientId } from '../../../shared/recipes/content/ingredients';
import type { Mood } from '../../../shared/regulars/content/story';
import { drawOpinionMark } from '../../art/cafe/tokens';
import { imageUrl } from '../../art/drawing';
import { drawIngredient } from '../../art/recipes/ingredients';
import { drawFace, drawPortrait } from '../../art/regulars/portraits';
import { create } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';

export const facePicture = memoize((who: CharacterId) => imageUrl(drawFace(who)));
export const portraitPicture = memoize((who: CharacterId, mood: Mood) => imageUrl(drawPortrait(who, mood)));
export const ingredientPicture = memoize((id: IngredientId) => imageUrl(drawIngredient(id)));
const markPicture = memoize((opinion: Opinion) => imageUrl(drawOpinionMark(opinion)));

/** A small picture with a heart or a cross at its corner. `words` says the same. */
export function createMarked(picture: string, opinion: Opinion, words: string): HTMLElement {
  const marked = create('span', 'marked');
  marked.append(
    createPicture('marked__picture', picture, words),
    createPicture('marked__mark', markPicture(opinion)),
  );
  return marked;
}
