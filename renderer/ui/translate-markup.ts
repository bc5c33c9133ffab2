import { ENGLISH } from '../../shared/text/language';
import type { Tags } from '../../shared/text/speaker';
import { messagesIn } from './markup-messages';
import { currentLanguage, say, sayParts } from './say';

/** Markup is written in English. This puts it into the player's language, and keeps its elements. */
export function translateMarkup(root: Element): void {
  if (currentLanguage() === ENGLISH) return;
  for (const found of messagesIn(root)) {
    if ('attribute' in found) {
      found.element.setAttribute(found.attribute, say(found.message));
      continue;
    }
    const { message, element, nodes } = found;
    const tags: Tags<Element> = {};
    for (const [tag, inner] of found.tags) tags[tag] = (words) => filled(inner, words);
    const next = nodes.at(-1)?.nextSibling ?? null;
    for (const node of nodes) node.remove();
    const sentence = element.ownerDocument.createDocumentFragment();
    sentence.append(...sayParts(message, tags));
    element.insertBefore(sentence, next);
  }
}

function filled(element: Element, words: (string | Element)[]): Element {
  if (words.length > 0) element.replaceChildren(...words);
  return element;
}
