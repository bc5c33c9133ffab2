import type { LanguageOnOffer } from '../../shared/text/language';
import { create, part, stamp } from '../ui/dom';
import { addFaces, FONTS } from '../ui/lettering';
import './language-choice.css';
import html from './language-choice.html?raw';

/** The card in Settings that lists each language in its own name and letters. */
export function drawLanguageChoice(languages: LanguageOnOffer[]): HTMLElement {
  const card = stamp(html);
  for (const { tag, name, faces } of languages) {
    const family = `Name-${tag}`;
    void addFaces(family, faces);
    const label = create('label', 'field__choice', name);
    label.lang = tag;
    label.style.fontFamily = `${family}, ${FONTS}`;
    label.prepend(
      Object.assign(create('input', 'field__tick'), { type: 'radio', name: 'language', value: tag }),
    );
    part(card, '.language-choice').append(label);
  }
  return card;
}
