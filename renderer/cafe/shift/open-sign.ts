import { nameOfItem, type MenuItem } from '../../../shared/cafe/content/menu-items';
import type { CafeView } from '../../../shared/cafe/view';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { clockTime } from '../parts/clock-time';
import { dishPicture } from '../parts/dishes';
import './open-sign.css';
import html from './open-sign.html?raw';

export function mountOpenSign(stage: HTMLElement): (view: CafeView) => void {
  const sign = stage.appendChild(stamp(html));

  return ({ hours, special, shift }) => {
    const wasHidden = sign.hidden;
    setShown(sign, Boolean(shift?.showsSign && !shift.paused));
    if (!shift || sign.hidden || !wasHidden) return;

    const times = { opening: clockTime(hours.opening), closing: clockTime(hours.closing) };
    setText(part(sign, '.open-sign__hours'), say(msgFor('opening hours', '{opening} to {closing}', times)));
    setShown(part(sign, '.open-sign__keys'), shift.teaches);
    showDish(part(sign, '.open-sign__new-dish'), shift.newDish, (dish) => msg('New today: {dish}', { dish }));
    showDish(part(sign, '.open-sign__special'), special, (dish) => msg('Today’s special: {dish}', { dish }));
  };
}

function showDish(line: HTMLElement, item: MenuItem | null, introduce: (name: Phrase) => Phrase): void {
  setShown(line, item !== null);
  if (!item) return;
  setPicture(part(line, '.open-sign__dish', HTMLImageElement), dishPicture(item));
  setText(part(line, '.open-sign__dish-name'), say(introduce(nameOfItem(item))));
}
