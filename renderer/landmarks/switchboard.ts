import { LANDMARK_NAMES, type LandmarkId } from '../../shared/landmarks/content/landmarks';
import { MOST_LIT } from '../../shared/landmarks/content/stages';
import type { LandmarksView } from '../../shared/landmarks/view';
import { mountFacts } from '../town/parts/facts';
import { create, onPress, part, setEnabled, setShown, setText, stamp } from '../ui/dom';
import { createPicture, setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import { sendCommand } from '../ui/send-command';
import { lanternUrl } from './pictures';
import './switchboard.css';
import html from './switchboard.html?raw';
import { changesIn, describeCost } from './words';

/** The three lights as they would be, what that would change, and the button that makes it so. */
export function mountSwitchboard(parent: HTMLElement, putBack: () => void): (view: LandmarksView) => void {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.switchboard__${name}`);
  const lamps = Array.from({ length: MOST_LIT }, () => mountLamp(find('lamps')));
  const drawFigures = mountFacts(find('figures'));
  let lit: LandmarkId[] = [];
  onPress(find('back'), putBack);
  onPress(find('confirm'), () =>
    sendCommand({ place: 'landmarks', action: { type: 'lightLandmarks', lit } }),
  );

  return (view) => {
    const mustWait = view.cost === 'turn' && view.secondsUntilTurn > 0;
    const changes = changesIn(view);
    lit = view.draft;
    setText(find('title'), say('{lit} of {most} lit', { lit: lit.length, most: MOST_LIT }));
    for (const [index, drawLamp] of lamps.entries()) drawLamp(lit[index]);
    setText(find('heading'), view.cost === 'unchanged' ? say('What they add') : say('What would change'));
    setShown(find('heading'), changes.length > 0);
    drawFigures(changes.map(({ label, value, tone }) => ({ label: say(label), value: say(value), tone })));
    setText(find('cost'), say(describeCost(view)));
    find('cost').classList.toggle('switchboard__cost--wait', mustWait);
    setEnabled(find('back'), view.cost !== 'unchanged');
    setEnabled(find('confirm'), view.cost !== 'unchanged' && !mustWait);
  };
}

function mountLamp(list: HTMLElement): (id: LandmarkId | undefined) => void {
  const lamp = list.appendChild(create('li', 'switchboard__lamp'));
  const lantern = lamp.appendChild(createPicture('switchboard__lantern'));
  const name = lamp.appendChild(create('span', ''));
  return (id) => {
    lamp.classList.toggle('switchboard__lamp--lit', id !== undefined);
    setPicture(lantern, lanternUrl(id !== undefined));
    setText(name, id ? say(LANDMARK_NAMES[id]) : say('A light to spare'));
  };
}
