import type { LandmarksView } from '../../shared/landmarks/view';
import { LANDMARK_NAMES, type LandmarkId } from '../../shared/landmarks/content/landmarks';
import { MOST_LIT } from '../../shared/landmarks/content/stages';
import { msgFor } from '../../shared/text/phrase';
import { create, onPress, part, setAttribute, setEnabled, setText, stamp } from '../ui/dom';
import { setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import { portraitUrl } from './pictures';
import './plot.css';
import html from './plot.html?raw';
import { describeState } from './words';

/** A landmark's tab in the row of eight, and the switch for its light that goes beneath. */
export function createPlot(id: LandmarkId, flip: (id: LandmarkId) => void) {
  const name = LANDMARK_NAMES[id];
  const tab = stamp(html);
  const state = part(tab, '.plot__state');
  const lightSwitch = create('button', 'button button--small plot__switch');
  tab.id = `plot-${id}`;
  tab.dataset.tab = id;
  setText(part(tab, '.plot__name'), say(name));
  lightSwitch.type = 'button';
  onPress(lightSwitch, () => flip(id));

  function update({ landmarks, draft }: LandmarksView): void {
    const landmark = landmarks.find((one) => one.id === id);
    if (!landmark) return;
    const lit = draft.includes(id);
    setPicture(part(tab, '.plot__picture', HTMLImageElement), portraitUrl({ ...landmark, lit }));
    tab.classList.toggle('plot--dark', !lit);
    setText(state, say(describeState(landmark)));
    state.classList.toggle('plot__state--ready', landmark.next?.status === 'ready');
    setText(lightSwitch, say(lit ? msgFor('a landmark', 'Lit') : msgFor('a landmark', 'Dark')));
    setAttribute(
      lightSwitch,
      'aria-label',
      lit ? say('{name}: lit', { name }) : say('{name}: dark', { name }),
    );
    setAttribute(lightSwitch, 'aria-pressed', lit);
    setEnabled(lightSwitch, lit || draft.length < MOST_LIT);
    lightSwitch.classList.toggle('plot__switch--bare', landmark.stage === 0);
  }

  return { tab, lightSwitch, update };
}
