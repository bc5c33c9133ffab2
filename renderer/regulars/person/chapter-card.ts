import type { CharacterId } from '../../../shared/cafe/content/characters';
import { CHAPTERS, CHAPTERS_EACH } from '../../../shared/regulars/content/chapters';
import { SCENES } from '../../../shared/regulars/content/scenes';
import type { RegularView } from '../../../shared/regulars/view';
import { msg } from '../../../shared/text/phrase';
import { onPress, part, setEnabled, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { portraitUrl } from '../faces';
import { giftOf } from '../gifts';
import { heartUrl, settingUrl } from '../pictures';
import { liveliestMood } from '../scene/blocking';
import './chapter-card.css';
import html from './chapter-card.html?raw';

/** A postcard for each chapter. One that is still to come shows its heart filling, and what it will give. */
export function mountChapters(list: HTMLElement, read: (who: CharacterId, chapter: number) => void) {
  const cards = Array.from({ length: CHAPTERS_EACH }, (_, index) => mountCard(list, index, read));
  return {
    update: (person: RegularView) => cards.forEach(({ update }) => update(person)),
    focus: (chapter: number) => cards[chapter - 1]?.button.focus(),
  };
}

function mountCard(list: HTMLElement, index: number, read: (who: CharacterId, chapter: number) => void) {
  const card = list.appendChild(stamp(html));
  const button = part(card, '.chapter-card__button');
  const setting = part(card, '.chapter-card__setting', HTMLImageElement);
  const figure = part(card, '.chapter-card__figure', HTMLImageElement);
  const label = part(card, '.chapter-card__number');
  const title = part(card, '.chapter-card__title');
  const number = index + 1;
  let teller: CharacterId | undefined;
  onPress(button, () => teller && read(teller, number));

  function update({ who, chaptersRead, ready, hearts }: RegularView): void {
    const [chapter, scene] = [CHAPTERS[who][index], SCENES[who][index]];
    if (!chapter || !scene) return;
    const isNew = ready && index === chaptersRead;
    const isOpen = isNew || index < chaptersRead;
    const toCome = chapter.gives ? giftOf(who, chapter.gives).kind : msg('Still to come');
    teller = who;
    card.classList.toggle('chapter-card--new', isNew);
    card.classList.toggle('chapter-card--to-come', !isOpen);
    setEnabled(button, isOpen);
    setPicture(setting, settingUrl(scene.setting));
    setPicture(
      figure,
      isOpen ? portraitUrl(who, liveliestMood(who, scene.lines)) : heartUrl(hearts[index] ?? 0),
    );
    setText(label, isNew ? say('Chapter {number}: new', { number }) : say('Chapter {number}', { number }));
    setText(title, say(isOpen ? chapter.title : toCome));
  }

  return { button, update };
}
