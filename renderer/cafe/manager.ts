import { formatDuration } from '../../shared/basics/format';
import type { CafeAction } from '../../shared/cafe/actions';
import { MANAGER_PRICE } from '../../shared/cafe/content/shop';
import type { MenuView } from '../../shared/cafe/view';
import { drawManager } from '../art/cafe/pictures';
import { imageUrl } from '../art/drawing';
import { onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../ui/dom';
import { showAmount } from '../ui/numbers';
import './manager.css';
import html from './manager.html?raw';

export function mountManager(menu: HTMLElement, send: (action: CafeAction) => void) {
  const card = menu.appendChild(stamp(html));
  const hire = part(card, '.manager__hire');
  const meter = part(card, '.meter');
  part(card, 'img', HTMLImageElement).src = imageUrl(drawManager());
  setText(part(card, '.manager__price'), `${showAmount(MANAGER_PRICE)} donuts`);
  onPress(hire, () => send({ type: 'hireManager' }));

  return (hired: boolean, { affordable, pay, secondsLeft, progress }: MenuView['manager']): void => {
    if (hired && document.activeElement === hire) part(menu, '.cafe-menu__play').focus();
    const coins = `${showAmount(pay)} coins and a Town round`;
    const wait = formatDuration(Math.ceil(secondsLeft / 60) * 60);
    setText(
      part(card, '.card__note'),
      hired
        ? `Your manager is at work: ${coins} in ${wait}.`
        : `Earns ${coins} every 30 minutes, even while you are away.`,
    );
    setShown(hire, !hired);
    setEnabled(hire, affordable);
    setShown(meter, hired);
    setAttribute(meter, 'value', progress.toFixed(2));
  };
}
