import type { KitchenAction } from '../../shared/kitchen/actions';
import { MOST_CLICKS_AT_ONCE } from '../../shared/kitchen/content/items';
import type { Shell } from '../ui/screen';

export type Send = (action: KitchenAction) => void;

/** No hand gets this far ahead of main. An auto-clicking tool can. */
const MOST_UNANSWERED = 8;

/**
 * Every action is answered with a view, and a flood of clicks would queue views faster than the page
 * can take them. So clicks that outrun their answers go together, and always ahead of any later action.
 */
export function batchingClicks({ send, attempt }: Pick<Shell<KitchenAction>, 'send' | 'attempt'>): Send {
  let unanswered = 0;
  let held = 0;

  function sendHeld(): void {
    if (held === 0) return;
    const times = held;
    held = 0;
    unanswered++;
    // The rules never refuse a click.
    void attempt({ type: 'click', times }).finally(() => {
      unanswered--;
      sendHeld();
    });
  }

  return (action) => {
    if (action.type !== 'click') {
      sendHeld();
      return send(action);
    }
    held += action.times ?? 1;
    if (unanswered < MOST_UNANSWERED || held >= MOST_CLICKS_AT_ONCE) sendHeld();
  };
}
