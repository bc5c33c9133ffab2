import { imageUrl } from '../art/drawing';
import { drawGoldenDonut } from '../art/kitchen/icons';
import type { Send } from '../kitchen/send';
import { onPress, part, setShown, setText, stamp } from '../ui/dom';
import { showAmount } from '../ui/numbers';
import { onShortcut } from '../ui/shortcuts';
import './windfall.css';
import html from './windfall.html?raw';

/** The golden donuts that wait on the counter, as one with a count. */
export function mountWindfall(root: HTMLElement, send: Send): (waiting: number) => void {
  const windfall = root.appendChild(stamp(html));
  const picture = part(windfall, '.windfall__picture', HTMLImageElement);
  const count = part(windfall, '.windfall__count');
  const catchOne = () => send({ type: 'catchGolden' });
  onPress(part(windfall, '.windfall__button'), catchOne);
  onShortcut('g', windfall, catchOne);

  return (waiting) => {
    if (waiting > 0 && !picture.hasAttribute('src')) picture.src = imageUrl(drawGoldenDonut());
    setShown(windfall, waiting > 0);
    setShown(count, waiting > 1);
    setText(count, showAmount(waiting));
  };
}
