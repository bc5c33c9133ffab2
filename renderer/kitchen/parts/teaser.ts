import type { Phrase } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { part, setText, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import './teaser.css';
import html from './teaser.html?raw';

/** The silhouette of something still to come. */
export function teaserRow(name: Phrase, picture: string) {
  const element = stamp(html);
  const hint = part(element, '.teaser__hint');
  setText(part(element, '.teaser__name'), say(name));
  part(element, '.teaser__silhouette').style.maskImage = `url("${imageUrl(picture)}")`;
  return { element, setHint: (phrase: Phrase) => setText(hint, say(phrase)) };
}
