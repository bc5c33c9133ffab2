import type { Phrase } from '../../../shared/text/phrase';
import { part, setText, stamp } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import './option.css';
import html from './option.html?raw';

interface Option {
  group: string;
  name: Phrase;
  detail?: Phrase;
  /** Image URLs. */
  pictures?: string[];
}

/** A radio button as a card. */
export function createOption({ group, name, detail, pictures = [] }: Option, choose: () => void) {
  const element = stamp(html);
  const radio = part(element, 'input', HTMLInputElement);
  radio.name = group;
  radio.after(...pictures.map((url) => createPicture('option__picture', url)));
  radio.addEventListener('change', choose);
  setText(part(element, '.option__name'), say(name));
  if (detail) setText(part(element, '.option__detail'), say(detail));
  return { element, radio };
}
