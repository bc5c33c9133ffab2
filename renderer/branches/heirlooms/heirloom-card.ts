import { HEIRLOOMS } from '../../../shared/branches/content/heirlooms';
import type { OfferedView } from '../../../shared/branches/heirlooms/view';
import { msg, type Phrase } from '../../../shared/text/phrase';
import { motionAllowed, onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { act } from '../twists/act';
import { machineRow } from '../twists/machine-row';
import { asChange, signOf } from '../twists/words';
import './heirloom-card.css';
import html from './heirloom-card.html?raw';
import { heirloomUrl } from './pictures';

export interface Dealt {
  place: number;
  heirloom: OfferedView;
}

export function createHeirloomCard(
  { place, heirloom: first }: Dealt,
  consider: (place: number | null) => void,
): Row<Dealt> {
  const element = stamp(html);
  const picture = part(element, '.heirloom-card__picture', HTMLImageElement);
  const write = (selector: string, words: Phrase) => setText(part(element, selector), say(words));
  const showRaised = machineRow(part(element, '.heirloom-card__raises'), 'heirloom-card__machine');
  const showLowered = machineRow(part(element, '.heirloom-card__lowers'), 'heirloom-card__machine');
  let shown = first.id;
  element.ariaKeyShortcuts = part(element, '.heirloom-card__key').textContent = String(place + 1);
  onPress(element, () => act({ type: 'answerOffer', heirloom: shown }));
  for (const type of ['pointerenter', 'focus']) element.addEventListener(type, () => consider(place));
  element.addEventListener('pointerleave', () => consider(null));
  // It also blurs as the last offer is cleared away, in the middle of an update.
  element.addEventListener('blur', () =>
    queueMicrotask(() => element.parentElement?.matches(':focus-within') || consider(null)),
  );

  return {
    element,
    update({ heirloom: { id, boon, curse, raises, lowers, factor, factorAtPace } }) {
      if (id !== shown && motionAllowed()) picture.animate({ scale: [0.5, 1.1, 1] }, 220);
      shown = id;
      setPicture(picture, heirloomUrl(id));
      write('.heirloom-card__name', HEIRLOOMS[id].name);
      write('.heirloom-card__line', HEIRLOOMS[id].line);
      write('.heirloom-card__boon', boon);
      write('.heirloom-card__curse', curse);
      write('.heirloom-card__sum', msg('Comes to {change}', { change: asChange(factor - 1) }));
      setAttribute(part(element, '.heirloom-card__sum'), 'data-sign', signOf(factor - 1));
      setShown(part(element, '.heirloom-card__pace'), factorAtPace !== null);
      if (factorAtPace !== null)
        write('.heirloom-card__pace', msg('{change} at your pace', { change: asChange(factorAtPace - 1) }));
      showRaised(raises);
      showLowered(lowers);
    },
  };
}
