import type { KitchenAction } from '../../shared/kitchen/actions';
import type { KitchenEvent } from '../../shared/kitchen/links';
import type { KitchenView } from '../../shared/kitchen/views/types';
import { create } from '../ui/dom';
import type { Host, Screen } from '../ui/screen';
import { mountBakery } from './bakery';
import { mountCounter } from './counter';
import './kitchen.css';
import { batchingClicks } from './send';
import { tell } from './tell';
import { mountShop } from './shop';

export function mountKitchen(
  root: HTMLElement,
  host: Host<KitchenAction>,
): Screen<KitchenView, KitchenEvent> {
  const send = batchingClicks(host);
  const kitchen = create('div', 'kitchen');
  root.append(kitchen);
  const counter = mountCounter(kitchen, send);
  const bakery = mountBakery(kitchen, send);
  const shop = mountShop(kitchen, send);

  return {
    update(view) {
      counter.update(view);
      bakery.update(view);
      shop(view);
    },
    react(event) {
      tell(event);
      bakery.react(event);
    },
    beat(count) {
      // The gloves and the machines take turns, so that no beat redraws both.
      counter.beat(Math.ceil(count / 2));
      bakery.beat(count);
    },
  };
}
