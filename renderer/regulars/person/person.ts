import { CHARACTERS, type CharacterId } from '../../../shared/cafe/content/characters';
import type { Destination } from '../../../shared/game/ready';
import { ABOUT } from '../../../shared/regulars/content/introductions';
import type { RegularView } from '../../../shared/regulars/view';
import { part, setAttribute, setText, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import { mountAsk } from './ask';
import { mountChapters } from './chapter-card';
import { mountFacts } from './fact';
import './person.css';
import html from './person.html?raw';

export interface PersonActions {
  leadTo: (destination: Destination) => void;
  read: (who: CharacterId, chapter: number) => void;
}

/** One regular's page: what they want, what is known of them, and their story so far. */
export function mountPerson(root: HTMLElement, actions: PersonActions) {
  const page = root.appendChild(stamp(html));
  const name = part(page, '.person__name');
  const about = part(page, '.person__about');
  const updateAsk = mountAsk(part(page, '.person__talk'), actions);
  const updateFacts = mountFacts(part(page, '.person__facts'));
  const chapters = mountChapters(part(page, '.person__chapters'), actions.read);

  return {
    focusChapter: chapters.focus,
    update(person: RegularView): void {
      setText(name, say(CHARACTERS[person.who].name));
      setAttribute(page, 'aria-label', name.textContent);
      setText(about, say(ABOUT[person.who]));
      updateAsk(person);
      updateFacts(person);
      chapters.update(person);
    },
  };
}
