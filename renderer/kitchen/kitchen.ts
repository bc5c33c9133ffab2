import type { KitchenAction } from '../../shared/kitchen/actions';
import type { KitchenEvent } from '../../shared/kitchen/events';
import type { KitchenView } from '../../shared/kitchen/views/types';
import { create } from '../ui/dom';
import type { Screen, Shell } from '../ui/screen';
import { mountBakery } from './bakery/bakery';
import { mountCounter } from './counter/counter';
import './kitchen.css';
import { batchingClicks } from './send';
import { mountShop } from './shop/shop';
import { tell } from './tell';

export function mountKitchen(
  root: HTMLElement,
  shell: Shell<KitchenAction>,
): Screen<KitchenView, KitchenEvent> {
  const send = batchingClicks(shell);
  const kitchen = root.appendChild(create('div', 'kitchen'));
  const counter = mountCounter(kitchen, send, shell.openScreen);
  const bakery = mountBakery(kitchen, send, shell.openScreen);
  const updateShop = mountShop(kitchen, send);

  return {
    update(view, scenery) {
      counter.update(view, scenery);
      bakery.update(view, scenery);
      updateShop(view, scenery);
    },
    react(event) {
      tell(event);
      bakery.react(event);
    },
    beat(count) {
      // Everything moves with the count, so that a Kitchen left alone draws one frame a second.
      const step = Math.ceil(count / 2);
      counter.beat(step);
      bakery.beat(step);
    },
  };
}
