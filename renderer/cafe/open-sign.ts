import { CLOSING_MINUTE, OPENING_MINUTE } from '../../shared/cafe/content/timing';
import type { CafeView } from '../../shared/cafe/view';
import { part, setShown, setText, stamp } from '../ui/dom';
import { setPicture } from '../ui/pictures';
import { dishName, dishPicture } from './dishes';
import './open-sign.css';
import html from './open-sign.html?raw';
import { clockTime } from './wall-clock';

export function mountOpenSign(stage: HTMLElement): (view: CafeView) => void {
  const sign = stage.appendChild(stamp(html));
  setText(part(sign, '.open-sign__hours'), `${clockTime(OPENING_MINUTE)} to ${clockTime(CLOSING_MINUTE)}`);

  return ({ shift }) => {
    setShown(sign, Boolean(shift?.showsSign && !shift.paused));
    if (!shift || sign.hidden) return;
    setShown(part(sign, '.open-sign__keys'), shift.day === 1);
    setShown(part(sign, '.open-sign__news'), shift.newDish !== null);
    if (!shift.newDish) return;
    setPicture(part(sign, '.open-sign__dish', HTMLImageElement), dishPicture(shift.newDish));
    setText(part(sign, '.open-sign__dish-name'), `New today: ${dishName(shift.newDish)}`);
  };
}
