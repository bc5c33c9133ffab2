import type { Candidate } from '../../../shared/commissions/board-view';
import { msgFor } from '../../../shared/text/phrase';
import { BUILDINGS } from '../../../shared/town/content/catalogue';
import { lotName } from '../../../shared/town/words/lots';
import { signed } from '../../../shared/town/words/numbers';
import { createSlotLabel } from '../../town/parts/slot-label';
import { showSigned } from '../../town/words';
import { createWorkerCard } from '../../town/workers/worker-card';
import { onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import type { Controls, Sheet } from '../controls';
import { villager } from '../villagers';
import './picker.css';
import html from './picker.html?raw';

/** Who could take a slot, and what each would do to the score. */
export function mountPicker(parent: HTMLElement, controls: Controls): (sheet: Sheet) => void {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.picker__${name}`);
  let seat = { piece: 0, slot: 0 };
  let occupant: number | undefined;
  const close = () => controls.look({ piece: seat.piece });

  const drawWorkers = keyedList<{ candidate: Candidate; sheet: Sheet }>(
    find('workers'),
    ({ candidate }) => candidate.worker,
    ({ candidate: { worker } }) => {
      const card = createWorkerCard();
      const label = card.addButton('picker__seat', () => {
        controls.send({ type: 'seat', worker, ...seat });
        close();
      });
      return {
        element: card.element,
        update({ candidate: { post, change }, sheet: { village, now } }) {
          const who = villager(village, worker);
          const building = now.buildings.find(({ piece }) => piece === post);
          card.draw(
            who,
            building
              ? say('{building}, {lot}', { building: BUILDINGS[building.type].name, lot: lotName(building) })
              : say(msgFor('where a worker is', 'on the bench')),
          );
          label(showSigned(change), who).classList.toggle('button--good', change > 0);
        },
      };
    },
  );
  onPress(find('cancel'), close);
  onPress(find('bench'), () => {
    if (occupant !== undefined) controls.send({ type: 'bench', worker: occupant });
    close();
  });

  return (sheet) => {
    const {
      subject,
      candidates,
      look: { slot },
    } = sheet;
    const shown = slot === undefined ? undefined : subject?.seats[slot];
    const isNew = root.hidden;
    setShown(root, shown !== undefined);
    if (!subject || !shown || slot === undefined) return;
    const { piece, type } = subject.building;
    seat = { piece, slot };
    occupant = shown.worker?.index;
    setText(
      find('title'),
      say('Who takes slot {number} of the {building}?', { number: slot + 1, building: BUILDINGS[type].name }),
    );
    setShown(find('bench'), shown.worker !== null);
    setText(
      find('bench'),
      say('Leave it empty ({change})', { change: signed(shown.worker?.changeIfBenched ?? 0) }),
    );
    drawWorkers(candidates.map((candidate) => ({ candidate, sheet })));
    setShown(find('none'), candidates.length === 0);
    if (!isNew) return;
    find('needs').replaceChildren(createSlotLabel(shown.needs));
    find('title').focus();
  };
}
