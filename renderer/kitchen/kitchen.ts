import type { Scenery } from '../../shared/game/scenery';
import type { KitchenAction } from '../../shared/kitchen/actions';
import type { KitchenEvent } from '../../shared/kitchen/events';
import type { KitchenView } from '../../shared/kitchen/views/types';
import { create } from '../ui/dom';
import { firstFrame } from '../ui/first-frame';
import type { Screen, Shell } from '../ui/screen';
import { mountCounter } from './counter/counter';
import './kitchen.css';
import { batchingClicks } from './send';

type KitchenScreen = Screen<KitchenView, KitchenEvent>;

export function mountKitchen(root: HTMLElement, shell: Shell<KitchenAction>): KitchenScreen {
  const send = batchingClicks(shell);
  const kitchen = root.appendChild(create('div', 'kitchen'));
  const counter = mountCounter(kitchen, send);
  let bakeryAndShop: KitchenScreen | undefined;
  let latest: [KitchenView, Scenery] | undefined;

  async function loadBakeryAndShop(): Promise<void> {
    const { mountBakeryAndShop } = await import('./bakery-and-shop');
    bakeryAndShop = mountBakeryAndShop(kitchen, send);
    if (latest) bakeryAndShop.update(...latest);
  }

  return {
    update(view, scenery) {
      // The donut has the first frame to itself, so that a launch is playable sooner.
      if (!latest) void firstFrame.then(loadBakeryAndShop);
      latest = [view, scenery];
      counter.update(view, scenery);
      bakeryAndShop?.update(view, scenery);
    },
    react: (event) => bakeryAndShop?.react(event),
    beat(count) {
      // The gloves and the machines take turns, so that no beat redraws both.
      counter.beat(Math.ceil(count / 2));
      bakeryAndShop?.beat?.(count);
    },
  };
}
