import type { Amount } from '../basics/amount';
import { Refusal } from '../basics/refusal';
import { SECOND } from '../basics/time';
import { msg } from '../text/phrase';
import type { KitchenAction } from './actions';
import { COUNT_LIMIT, type ItemId } from './content/items';
import type { KitchenContext } from './context';
import { DonutMaker } from './donut-maker';
import { buyCoreItem } from './shop';
import type { Core } from './state';
import type { ItemView, KitchenView } from './views/types';

export function applyClassicAction(core: Core, action: KitchenAction, emit: KitchenContext['emit']): void {
  if (action.type === 'click') {
    emit({ type: 'clicked', donuts: new DonutMaker(core).click(action.times).toString() });
  } else if (action.type === 'buy' && (action.item === 'autoClicker' || action.item === 'multiplier')) {
    buyCoreItem(core, action.item, 1);
    emit({ type: 'bought', item: action.item, quantity: 1 });
  } else {
    throw new Refusal(
      'notInClassic',
      msg('That is part of the Career. Classic has only Auto Clickers and Multipliers.'),
    );
  }
}

export function advanceClassic(core: Core, ms: number): void {
  if (ms > 0) new DonutMaker(core).activateAutoClickers(ms / SECOND);
}

export function viewClassic(core: Core): KitchenView {
  const maker = new DonutMaker(core);
  const autoClickers = maker.getAutoClickerCount();
  const multipliers = maker.getMultiplierCount();
  return {
    core: {
      donuts: maker.getDonutCount().toString(),
      clickValue: maker.getClickValue().toString(),
      donutsPerSecond: maker.getDonutsPerSecond().toString(),
      autoClickers: single(
        'autoClicker',
        autoClickers,
        maker.getAutoClickerCost(),
        maker.canAffordAutoClicker(),
      ),
      multipliers: single('multiplier', multipliers, maker.getMultiplierCost(), maker.canAffordMultiplier()),
    },
    career: null,
  };
}

function single(id: ItemId, count: number, price: Amount, affordable: boolean): ItemView {
  return {
    id,
    count,
    quantity: 1,
    price: price.toString(),
    affordable,
    full: count >= COUNT_LIMIT,
    advice: null,
  };
}
