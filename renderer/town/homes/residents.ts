import { CHARACTERS } from '../../../shared/cafe/content/characters';
import type { Resident } from '../../../shared/regulars/homes/residents';
import { create, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import type { Controls } from '../controls';
import { faceUrl } from '../../regulars/faces';
import './residents.css';
import html from './residents.html?raw';
import { showMood } from './words';

/** A button for each resident, which opens their wishes. Only those who want something have words beside their face. */
export function mountResidents(root: HTMLElement, controls: Controls): (residents: Resident[]) => void {
  const section = root.appendChild(stamp(html));
  const draw = keyedList<Resident>(
    part(section, '.residents__list'),
    ({ who }) => who,
    (first) => residentRow(first, controls),
  );
  return (residents) => {
    for (const element of [root, section]) setShown(element, residents.length > 0);
    draw(residents);
  };
}

function residentRow({ who }: Resident, controls: Controls): Row<Resident> {
  const element = create('li', '');
  const button = element.appendChild(create('button', 'button residents__person'));
  const mood = create('span', 'residents__mood');
  let home: number | null = null;
  button.append(createPicture('residents__face', faceUrl(who)), mood);
  onPress(button, () => controls.enter({ doing: 'housing', who, home }));
  return {
    element,
    update(resident) {
      home = resident.home;
      setText(mood, showMood(resident));
      setShown(mood, !resident.happy);
      button.classList.toggle('button--gold', !resident.happy);
      setAttribute(
        button,
        'aria-label',
        say('{name}: {mood}', { name: CHARACTERS[who].name, mood: showMood(resident) }),
      );
    },
  };
}
