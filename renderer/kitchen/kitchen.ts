import type { KitchenAction } from '../../shared/kitchen/actions';
import type { KitchenEvent } from '../../shared/kitchen/links';
import type { KitchenView } from '../../shared/kitchen/views/types';
import { create } from '../ui/dom';
import type { Host, Screen } from '../ui/screen';
import { mountBakery } from './bakery';
import { mountCounter } from './counter';
import './kitchen.css';
import { batchingClicks } from './send';
import { mountShop } from './shop';
import { tell } from './tell';

export function mountKitchen(
  root: HTMLElement,
  host: Host<KitchenAction>,
): Screen<KitchenView, KitchenEvent> {
  const send = batchingClicks(host);
  const kitchen = root.appendChild(create('div', 'kitchen'));
  const counter = mountCounter(kitchen, send);
  let bakery: ReturnType<typeof mountBakery> | undefined;
  let shop: ReturnType<typeof mountShop> | undefined;
  let latest: KitchenView;

  function updateTheRest(): void {
    (bakery ??= mountBakery(kitchen, send)).update(latest);
    (shop ??= mountShop(kitchen, send))(latest);
  }

  return {
    update(view) {
      latest = view;
      counter.update(view);
      // The donut has the first frame to itself, so that a launch is playable sooner.
      if (shop) updateTheRest();
      else requestAnimationFrame(updateTheRest);
    },
    react(event) {
      tell(event);
      bakery?.react(event);
    },
    beat(count) {
      // The gloves and the machines take turns, so that no beat redraws both.
      counter.beat(Math.ceil(count / 2));
      bakery?.beat(count);
    },
  };
}
