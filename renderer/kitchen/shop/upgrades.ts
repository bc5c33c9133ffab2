import type { CareerView, LockedView } from '../../../shared/kitchen/views/types';
import { onPress, part, setEnabled, setShown, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import { onShortcut } from '../../ui/shortcuts';
import { attachTip } from '../../ui/tip';
import type { Send } from '../send';
import { mountLocked } from './locked';
import { mountTiles } from './tiles';
import './upgrades.css';
import html from './upgrades.html?raw';

/** The tray of upgrades on sale. Until it is sold out it keeps its height, so that no row moves under the pointer. */
export function mountUpgrades(
  root: HTMLElement,
  send: Send,
): (career: CareerView | null, next?: LockedView) => void {
  const section = root.appendChild(stamp(html));
  const buyAll = part(section, '.upgrades__all');
  const none = part(section, '.upgrades__none');
  const soldOut = part(section, '.upgrades__sold-out');
  const showNext = mountLocked(part(section, '.upgrades__next'));
  const tray = part(section, '.upgrades__tray');
  const showTiles = mountTiles(tray, send);

  onPress(buyAll, () => send({ type: 'buyAllUpgrades' }));
  onShortcut('u', buyAll, () => buyAll.click());
  attachTip(
    buyAll,
    () => ({
      lines: [say('Buys every upgrade within reach, cheapest first. Either-or choices are left to you.')],
    }),
    'left',
    { labelSuffices: true },
  );
  tray.addEventListener('wheel', ({ deltaY }) => tray.scrollBy(deltaY, 0), { passive: true });

  return (career, next) => {
    const offers = career?.upgrades ?? [];
    const isSoldOut = offers.length === 0 && career?.locked.length === 0;
    const hadFocus = tray.contains(document.activeElement);
    setShown(section, career?.revealed.upgrades ?? false);
    showTiles(offers);
    showNext(next ? [next] : []);
    setShown(tray, offers.length > 0);
    setShown(none, offers.length === 0 && !next && !isSoldOut);
    setShown(soldOut, isSoldOut);
    section.classList.toggle('upgrades--sold-out', isSoldOut);
    setEnabled(buyAll, career?.canBuyAll ?? false);
    if (hadFocus && offers.length === 0) buyAll.focus();
  };
}
