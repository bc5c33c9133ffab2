import type { RegularView } from '../../../shared/regulars/view';
import { part, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import './fact.css';
import html from './fact.html?raw';
import { FACTS } from './facts';

export function mountFacts(list: HTMLElement): (person: RegularView) => void {
  const updates = FACTS.map((factOf) => {
    const card = list.appendChild(stamp(html));
    const picture = part(card, '.fact__picture', HTMLImageElement);
    const heading = part(card, '.fact__title');
    const text = part(card, '.fact__text');
    return (person: RegularView) => {
      const fact = factOf(person);
      card.classList.toggle('fact--to-come', fact.toCome ?? false);
      setPicture(picture, fact.picture);
      setText(heading, say(fact.heading));
      setText(text, say(fact.text));
    };
  });
  return (person) => updates.forEach((update) => update(person));
}
