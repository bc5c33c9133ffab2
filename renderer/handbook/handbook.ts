import type { Destination } from '../../shared/game/ready';
import { showDialog } from '../ui/dialog';
import { create, onPress, part, setAttribute, setText, stamp } from '../ui/dom';
import { createPicture, showWhenSeen } from '../ui/pictures';
import { request } from '../ui/request';
import { roveAmong } from '../ui/roving';
import { say } from '../ui/say';
import { drawArticle } from './article';
import { contentsFor } from './contents';
import './handbook.css';
import html from './handbook.html?raw';
import { articlesOf, lookUp, type Article } from './reading';

/** A single letter is in nearly every entry, and drawing them all would hold up the next one typed. */
const MOST_FOUND = 40;

export async function openHandbook(leadTo: (destination: Destination) => void): Promise<void> {
  const met = await request('listThingsMet', null);
  if (!met) return;
  const chapters = contentsFor(met).map(articlesOf);
  const root = stamp(html);
  const field = part(root, '.handbook__search', HTMLInputElement);
  const index = part(root, '.handbook__chapters');
  const tabs = chapters.map(tabFor);
  let chosen = chapters[0] ?? [];

  function tabFor(articles: Article[]): HTMLElement {
    const tab = Object.assign(create('button', 'handbook__chapter'), { type: 'button' });
    const thumb = createPicture('handbook__thumb artwork');
    for (const { chapter, picture } of articles.slice(0, 1)) {
      showWhenSeen(thumb, picture);
      tab.append(thumb, chapter);
    }
    onPress(tab, () => {
      chosen = articles;
      field.value = '';
      turnPage();
    });
    return tab;
  }

  function turnPage(): void {
    const found = field.value.trim() ? lookUp(chapters.flat(), field.value) : null;
    const shown = found?.slice(0, MOST_FOUND) ?? chosen;
    tabs.forEach((tab, at) => setAttribute(tab, 'aria-current', !found && chapters[at] === chosen));
    setText(
      part(root, '.handbook__heading'),
      found ? describeCount(found.length) : (chosen[0]?.chapter ?? ''),
    );
    part(root, '.handbook__entries').replaceChildren(
      ...shown.map((article) => drawArticle(article, found !== null, leadTo)),
    );
    setText(
      part(root, '.handbook__note'),
      found && found.length > shown.length
        ? say('These are the closest. Type more to narrow them down.')
        : say('Fred writes a thing down once you have come across it.'),
    );
    part(root, '.handbook__page').scrollTo(0, 0);
  }

  index.append(...tabs);
  roveAmong(index, '.handbook__chapter').refresh();
  field.addEventListener('input', turnPage);
  turnPage();
  showDialog(say('Fred’s handbook'), root, 'full');
  field.focus();
}

function describeCount(count: number): string {
  return say('{count, plural, =0 {Nothing found} one {# entry found} other {# entries found}}', { count });
}
