import type { CoreView } from '../../../shared/kitchen/views/types';
import type { RecipeId } from '../../../shared/recipes/content/recipes';
import { asAmount } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawGloveRing, RING } from '../../art/kitchen/glove-ring';
import { playOneOf } from '../../audio/audio';
import { motionAllowed, part, setShown, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import { mountFlipbook } from '../painting/flipbook';
import type { Send } from '../send';
import { CLICKS } from '../sounds';
import { mountCrumbs } from './crumbs';
import './donut.css';
import html from './donut.html?raw';
import { atHalfRate } from './half-rate';
import { onHold } from './hold';
import { mountWardrobe } from './wardrobe';

const SQUASH = { scale: ['0.95 0.88', '1 1.04', '1.01 0.99', '1'], offset: [0, 3 / 8, 5 / 8, 1] };
const SQUASH_POSES = 8;

/** The big donut, the Auto Clickers round it, and all that answers a click before main has heard of it. */
export function mountDonut(root: HTMLElement, send: Send) {
  const donut = root.appendChild(stamp(html));
  const button = part(donut, '.donut__button');
  const picture = part(donut, '.donut__picture', HTMLImageElement);
  const ring = part(donut, '.donut__gloves');
  const gloves = mountFlipbook(ring, RING, drawGloveRing);
  const crumbs = mountCrumbs(part(donut, '.donut__crumbs', HTMLCanvasElement));
  const squash = new Animation(new KeyframeEffect(picture, SQUASH, SQUASH_POSES));
  let clickValue = '1';
  let pose = SQUASH_POSES;
  const wear = mountWardrobe((dress) => {
    picture.src = imageUrl(dress.picture);
    crumbs.colour(dress.crumbs);
  });

  // The squash is posed, not played, so that it moves on the same frames as the crumbs.
  const startMoving = atHalfRate(() => {
    const isSquashing = pose < SQUASH_POSES;
    if (isSquashing) squash.currentTime = pose++;
    else squash.cancel();
    return crumbs.draw() || isSquashing;
  });

  onHold(button, 'd', (pointer) => {
    send({ type: 'click' });
    playOneOf(CLICKS);
    if (!motionAllowed()) return;
    const { x, y } = pointer ?? somewhereOn(button);
    const amount = asAmount(clickValue, { decimals: 1, round: 'nearest', brief: true });
    crumbs.throwFrom(x, y, say('+{amount}', { amount }));
    pose = 0;
    startMoving();
  });

  return {
    update(core: CoreView, worn: RecipeId | null): void {
      wear(worn);
      button.classList.toggle('donut__button--dressed', worn !== null);
      clickValue = core.clickValue;
      setShown(ring, core.autoClickers.count > 0);
      gloves.show(core.autoClickers.count);
    },
    beat: gloves.beat,
  };
}

function somewhereOn(button: Element): { x: number; y: number } {
  const { left, top, width, height } = button.getBoundingClientRect();
  return { x: left + width * (0.25 + Math.random() / 2), y: top + height * (0.25 + Math.random() / 4) };
}
