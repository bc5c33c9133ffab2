import type { CafeAction } from '../../../shared/cafe/actions';
import type { CafeView } from '../../../shared/cafe/view';
import type { MenuView } from '../../../shared/cafe/views/menu';
import type { Scenery } from '../../../shared/game/scenery';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { drawTray } from '../../art/cafe/pictures';
import { imageUrl } from '../../art/drawing';
import { onPress, part, setText, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import type { Shell } from '../../ui/screen';
import { mountCafeShop } from '../shop/cafe-shop';
import { showPanel, type CafeDialogs } from '../parts/panel';
import './cafe-menu.css';
import html from './cafe-menu.html?raw';
import { mountDayPicker } from './day-picker';
import { mountEasels } from './easels';
import { mountManager } from './manager';

export function mountCafeMenu(
  cafe: HTMLElement,
  { send, goTo, openScreen }: Shell<CafeAction>,
  dialogs: CafeDialogs,
): (view: CafeView, scenery: Scenery) => void {
  const panel = cafe.appendChild(stamp(html));
  const play = part(panel, '.cafe-menu__play');
  const days = mountDayPicker(part(panel, '.cafe-menu__days'));
  const shop = mountCafeShop(send);
  const updateEasels = mountEasels(panel, openScreen);
  const updateManager = mountManager(panel, send);
  part(panel, '.cafe-menu__picture', HTMLImageElement).src = imageUrl(drawTray(3));

  onPress(play, () => send({ type: 'startShift', day: days.chosen() }));
  onPress(part(panel, '.cafe-menu__lessons'), dialogs.openHowToPlay);
  onPress(part(panel, '.cafe-menu__options'), dialogs.openOptions);
  onPress(part(panel, '.cafe-menu__quit'), () => goTo('kitchen'));
  onPress(part(panel, '.cafe-menu__shop'), shop.open);

  return (view, scenery) => {
    const { menu } = view;
    showPanel(panel, menu?.receipt === null, play);
    if (!menu) return;
    days.update(menu);
    updateEasels(scenery);
    updateManager(view.hasManager, menu.manager);
    shop.update(menu.shop);
    setText(part(panel, '.cafe-menu__shop-note'), say(describeShop(menu)));
  };
}

function describeShop({ trayTooSmall, shop: { affordable } }: MenuView): Phrase {
  return asSentences(
    trayTooSmall ? msg('Orders have outgrown your tray.') : msg('Trays, outfits and furniture.'),
    affordable > 0 &&
      msg('You can afford {affordable, plural, one {# thing} other {any one of # things}}.', { affordable }),
  );
}
