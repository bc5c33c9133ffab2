import type { Destination } from '../../shared/game/ready';
import { create, onPress, part, setShown, setText, stamp } from '../ui/dom';
import { showWhenSeen } from '../ui/pictures';
import { say } from '../ui/say';
import './article.css';
import html from './article.html?raw';
import type { Article } from './reading';

/** One entry on the page. `namesChapter` is for where those of several chapters are mixed. */
export function drawArticle(
  { name, chapter, lines, aside, picture, leadsTo }: Article,
  namesChapter: boolean,
  leadTo: (destination: Destination) => void,
): HTMLElement {
  const element = stamp(html);
  showWhenSeen(part(element, '.article__picture', HTMLImageElement), picture);
  setText(part(element, '.article__name'), name);
  setText(part(element, '.article__chapter'), chapter);
  setShown(part(element, '.article__chapter'), namesChapter);
  const words = part(element, '.article__words');
  words.append(...lines.map((line) => create('p', '', line)));
  if (aside) words.append(create('p', 'card__note', aside));

  const lead = part(element, '.article__lead');
  if (leadsTo) {
    lead.ariaLabel = say('Show me: {name}', { name });
    onPress(lead, () => leadTo(leadsTo));
  } else lead.remove();
  return element;
}
