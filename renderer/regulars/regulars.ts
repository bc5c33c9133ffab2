import type { CharacterId } from '../../shared/cafe/content/characters';
import type { RegularView } from '../../shared/regulars/view';
import { msgFor } from '../../shared/text/phrase';
import { create, setShown } from '../ui/dom';
import { sendCommand } from '../ui/send-command';
import type { SystemScreen } from '../ui/system-screen';
import { mountCompany } from './company/company';
import { mountPerson } from './person/person';
import './regulars.css';
import { mountScene } from './scene/scene';

/** The eight at the counter, with the chosen one's page below them. A chapter takes the place of both. */
export const REGULARS_SCREEN: SystemScreen<'regulars'> = {
  title: msgFor('the Café’s customers', 'Regulars'),
  size: 'full',
  mount(body, { request, leadTo }) {
    const table = create('div', 'regulars__table');
    let people: RegularView[] = [];
    let chosen = request.who;
    const viewOf = (who: CharacterId | undefined) => people.find((person) => person.who === who);

    const company = mountCompany(table, (who) => {
      chosen = who;
      draw();
    });
    const person = mountPerson(table, { leadTo, read });
    body.classList.add('regulars');
    body.append(table);

    function draw(): void {
      const shown = viewOf(chosen) ?? people.find(({ ready }) => ready) ?? people[0];
      if (!shown) return;
      chosen = shown.who;
      company.update(people, chosen);
      person.update(shown);
    }

    function read(who: CharacterId, chapter: number): void {
      setShown(table, false);
      mountScene(body, {
        who,
        chapter,
        isNew: chapter > (viewOf(who)?.chaptersRead ?? 0),
        onEnd: () => sendCommand({ place: 'regulars', action: { type: 'readChapter', who, chapter } }),
        onLeave() {
          setShown(table, true);
          person.focusChapter(chapter);
        },
      });
    }

    return {
      update(view) {
        people = view.people;
        draw();
      },
    };
  },
};
