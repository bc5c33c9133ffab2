import { DISHES } from '../../../shared/cafe/content/dishes';
import type { CafeView } from '../../../shared/cafe/view';
import { msgFor } from '../../../shared/text/phrase';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { clockTime } from '../parts/clock-time';
import { dishPicture } from '../parts/dishes';
import './open-sign.css';
import html from './open-sign.html?raw';

export function mountOpenSign(stage: HTMLElement): (view: CafeView) => void {
  const sign = stage.appendChild(stamp(html));

  return ({ hours, shift }) => {
    const wasHidden = sign.hidden;
    setShown(sign, Boolean(shift?.showsSign && !shift.paused));
    if (!shift || sign.hidden || !wasHidden) return;

    const times = { opening: clockTime(hours.opening), closing: clockTime(hours.closing) };
    setText(part(sign, '.open-sign__hours'), say(msgFor('opening hours', '{opening} to {closing}', times)));
    setShown(part(sign, '.open-sign__keys'), shift.teaches);
    setShown(part(sign, '.open-sign__new-dish'), shift.newDish !== null);
    if (!shift.newDish) return;
    setPicture(part(sign, '.open-sign__dish', HTMLImageElement), dishPicture(shift.newDish));
    setText(
      part(sign, '.open-sign__dish-name'),
      say('New today: {dish}', { dish: DISHES[shift.newDish].name }),
    );
  };
}
