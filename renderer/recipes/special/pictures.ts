import type { Opinion } from '../../../shared/cafe/tastes';
import { drawOpinionMark } from '../../art/cafe/tokens';
import { create } from '../../ui/dom';
import { cachedPictures, createPicture } from '../../ui/pictures';

const markUrl = cachedPictures(drawOpinionMark);

/** A small picture with a heart or a cross at its corner. `words` says the same. */
export function createMarked(picture: string, opinion: Opinion, words: string): HTMLElement {
  const marked = create('span', 'marked');
  marked.append(
    createPicture('marked__picture', picture, words),
    createPicture('marked__mark', markUrl(opinion)),
  );
  return marked;
}
