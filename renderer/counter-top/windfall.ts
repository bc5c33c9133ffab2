import { FILLINGS } from '../../shared/kitchen/content/golden';
import type { KitchenEvent } from '../../shared/kitchen/events';
import { describePrize } from '../../shared/kitchen/words/prizes';
import { imageUrl } from '../art/drawing';
import { drawGoldenDonut } from '../art/kitchen/icons';
import type { Send } from '../kitchen/send';
import { onPress, part, setShown, setText, stamp } from '../ui/dom';
import { showAmount } from '../ui/numbers';
import { say } from '../ui/say';
import { onShortcut } from '../ui/shortcuts';
import './windfall.css';
import html from './windfall.html?raw';

const PRIZE_SHOWN_MS = 5000;

/** The golden donuts that wait on the counter, as one with a count, and what was in the last one caught. */
export function mountWindfall(root: HTMLElement, send: Send) {
  const windfall = root.appendChild(stamp(html));
  const plate = part(windfall, '.windfall__plate');
  const picture = part(windfall, '.windfall__picture', HTMLImageElement);
  const count = part(windfall, '.windfall__count');
  const prize = part(windfall, '.windfall__prize');
  let timer: ReturnType<typeof setTimeout> | undefined;

  const catchOne = () => send({ type: 'catchGolden' });
  onPress(part(plate, '.windfall__button'), catchOne);
  onShortcut('g', plate, catchOne);

  return {
    update(waiting: number): void {
      if (waiting > 0 && !picture.hasAttribute('src')) picture.src = imageUrl(drawGoldenDonut());
      setShown(plate, waiting > 0);
      setShown(count, waiting > 1);
      setText(count, showAmount(waiting));
    },
    react(event: KitchenEvent): void {
      if (event.type !== 'goldenCaught') return;
      // One that offers a choice goes on the sign, which this would cover.
      setShown(prize, event.prize !== null);
      if (!event.prize) return;
      setText(part(prize, '.windfall__name'), say(FILLINGS[event.filling].name));
      setText(part(prize, '.windfall__effect'), say(describePrize(event.prize)));
      clearTimeout(timer);
      timer = setTimeout(() => setShown(prize, false), PRIZE_SHOWN_MS);
    },
  };
}
