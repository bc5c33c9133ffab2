import type { KitchenEvent } from '../../shared/kitchen/events';
import type { KitchenView } from '../../shared/kitchen/views/types';
import type { Screen } from '../ui/screen';
import { mountBakery } from './bakery/bakery';
import type { Send } from './send';
import { mountShop } from './shop/shop';
import { tell } from './tell';

/** All of the Kitchen but its counter. */
export function mountBakeryAndShop(root: HTMLElement, send: Send): Screen<KitchenView, KitchenEvent> {
  const bakery = mountBakery(root, send);
  const shop = mountShop(root, send);

  return {
    update(view) {
      bakery.update(view);
      shop(view);
    },
    react(event) {
      tell(event);
      bakery.react(event);
    },
    beat: (count) => bakery.beat(count),
  };
}
