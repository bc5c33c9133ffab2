import { BULKS, type Bulk } from '../../shared/kitchen/content/items';
import type { KitchenView, LockedView } from '../../shared/kitchen/view-types';
import { imageUrl } from '../art/drawing';
import { ICONS } from '../art/icons';
import { drawDisplay, drawItem, drawUpgrade } from '../art/kitchen/icons';
import { create, onPress, part, setAttribute, setShown, stamp } from '../ui/dom';
import { keyedList, type Row } from '../ui/keyed-list';
import { showCost } from './advice';
import { offerRow, type Offer } from './offer';
import './rosette.css';
import type { Send } from './send';
import './shop.css';
import html from './shop.html?raw';
import { onShortcut } from './shortcut';
import { teaserRow } from './teaser';
import { upgradeNamed } from './upgrade';
import { mountUpgrades } from './upgrades';

export function mountShop(root: HTMLElement, send: Send): (view: KitchenView) => void {
  const shop = root.appendChild(stamp(html));
  const autoClickers = offerRow('autoClicker', send, 'auto-clicker');
  const multipliers = offerRow('multiplier', send, 'multiplier');
  const machines = part(shop, '.shop__machines');
  const teasers = part(shop, '.shop__teasers');
  const bulk = part(shop, '.shop__bulk');
  const autoBuyer = part(shop, '.shop__auto-buyer');
  const autoBuyerSwitch = part(autoBuyer, 'input', HTMLInputElement);
  const showUpgrades = mountUpgrades(part(shop, '.shop__upgrades'), send);
  const showMachines = keyedList<Offer>(
    machines,
    ({ item }) => item.id,
    ({ item }) => offerRow(item.id, send),
  );
  const showTeasers = keyedList<LockedView>(teasers, ({ id }) => id, lockedRow);
  const bulkButtons = BULKS.map((size) => ({ size, button: bulk.appendChild(bulkButton(size, send)) }));

  shop.style.setProperty('--donut-icon', `url("${ICONS.donut}")`);
  part(shop, '.shop__display', HTMLImageElement).src = imageUrl(drawDisplay());
  part(shop, '.shop__auto-clickers').append(autoClickers.element);
  part(shop, '.shop__multipliers').append(multipliers.element);
  autoBuyerSwitch.addEventListener('change', () =>
    send({ type: 'setAutoBuyer', on: autoBuyerSwitch.checked }),
  );
  onShortcut('b', shop, () => shop.querySelector('.rosette:not([hidden])')?.closest('button')?.click());

  return ({ core, career }) => {
    autoClickers.update({ item: core.autoClickers, career });
    multipliers.update({ item: core.multipliers, career });

    const offers: Offer[] = career?.machines.map((item) => ({ item, career })) ?? [];
    if (career?.revealed.oven) {
      offers.unshift({ item: career.oven, career, pointedAt: core.multipliers.full && !career.oven.full });
    }
    showMachines(offers);
    setShown(machines, offers.length > 0);
    showTeasers(career?.locked ?? []);
    setShown(teasers, Boolean(career?.locked.length));
    showUpgrades(career);

    setShown(bulk, career?.revealed.bulk ?? false);
    for (const { size, button } of bulkButtons) setAttribute(button, 'aria-pressed', size === career?.bulk);
    const shopping = career?.retirement.autoBuyer ?? null;
    setShown(autoBuyer, shopping !== null);
    autoBuyerSwitch.checked = shopping === true;
  };
}

function bulkButton(bulk: Bulk, send: Send): HTMLElement {
  const button = create('button', 'button button--small shop__size', bulk === 'max' ? 'Max' : `×${bulk}`);
  button.type = 'button';
  onPress(button, () => send({ type: 'setBulk', bulk }));
  return button;
}

function lockedRow(first: LockedView): Row<LockedView> {
  const { element, setHint } =
    first.kind === 'machine'
      ? teaserRow('A new machine', drawItem(first.id))
      : teaserRow('A new upgrade', drawUpgrade(upgradeNamed(first.id).picture));
  return {
    element,
    update: (locked) =>
      setHint(locked.kind === 'upgrade' ? locked.hint : showCost({ price: locked.price, affordable: false })),
  };
}
