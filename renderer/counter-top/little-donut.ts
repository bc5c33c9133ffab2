import type { CounterTopView } from '../../shared/game/counter-top';
import { asAmount } from '../../shared/text/phrase';
import { imageUrl } from '../art/drawing';
import { mountCrumbs } from '../kitchen/counter/crumbs';
import { atHalfRate } from '../kitchen/counter/half-rate';
import { onHold } from '../kitchen/counter/hold';
import { mountWardrobe } from '../kitchen/counter/wardrobe';
import type { Send } from '../kitchen/send';
import { motionAllowed, part, setShown, setText, stamp } from '../ui/dom';
import { say } from '../ui/say';
import './little-donut.css';
import html from './little-donut.html?raw';

/** The counter-top's donut. It answers a click as the Kitchen's does, but in silence. */
export function mountLittleDonut(root: HTMLElement, send: Send): (view: CounterTopView) => void {
  const donut = root.appendChild(stamp(html));
  const button = part(donut, '.little-donut__button');
  const picture = part(donut, '.little-donut__picture', HTMLImageElement);
  const gain = part(donut, '.little-donut__gain');
  const crumbs = mountCrumbs(part(donut, '.little-donut__crumbs', HTMLCanvasElement));
  const startCrumbs = atHalfRate(crumbs.draw);
  const squash = new Animation(new KeyframeEffect(picture, { scale: ['0.94 0.86', '1 1.04', '1'] }, 240));
  const rise = new Animation(
    new KeyframeEffect(gain, { translate: ['0 0', '0 -1.5rem'], opacity: [1, 1, 0] }, 650),
  );
  const wear = mountWardrobe((dress) => {
    picture.src = imageUrl(dress.picture);
    crumbs.colour(dress.crumbs);
  });
  let clickValue = '1';

  rise.addEventListener('finish', () => setShown(gain, false));
  onHold(button, 'd', (pointer) => {
    send({ type: 'click' });
    if (!motionAllowed()) return;
    const { left, top, width, height } = button.getBoundingClientRect();
    crumbs.throwFrom(pointer?.x ?? left + width / 2, pointer?.y ?? top + height / 2, '');
    startCrumbs();
    const amount = asAmount(clickValue, { decimals: 1, round: 'nearest', brief: true });
    setText(gain, say('+{amount}', { amount }));
    setShown(gain, true);
    for (const motion of [squash, rise]) {
      motion.currentTime = 0;
      motion.play();
    }
  });

  return (view) => {
    wear(view.worn);
    ({ clickValue } = view);
  };
}
