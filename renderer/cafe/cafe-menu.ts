import { formatCount } from '../../shared/basics/format';
import type { CafeAction } from '../../shared/cafe/actions';
import type { CafeView } from '../../shared/cafe/view';
import { drawTray } from '../art/cafe/pictures';
import { imageUrl } from '../art/drawing';
import { onPress, part, setText, stamp } from '../ui/dom';
import type { Shell } from '../ui/screen';
import './cafe-menu.css';
import html from './cafe-menu.html?raw';
import { mountCafeShop } from './cafe-shop';
import { mountDayPicker } from './day-picker';
import { mountManager } from './manager';
import { showPanel } from './panel';

export function mountCafeMenu(
  cafe: HTMLElement,
  { send, goTo }: Shell<CafeAction>,
  openOptions: () => void,
): (view: CafeView) => void {
  const panel = cafe.appendChild(stamp(html));
  const play = part(panel, '.cafe-menu__play');
  const days = mountDayPicker(part(panel, '.cafe-menu__days'));
  const shop = mountCafeShop(send);
  const updateManager = mountManager(panel, send);
  part(panel, '.cafe-menu__picture', HTMLImageElement).src = imageUrl(drawTray(3));

  onPress(play, () => send({ type: 'startShift', day: days.chosen() }));
  onPress(part(panel, '.cafe-menu__options'), openOptions);
  onPress(part(panel, '.cafe-menu__quit'), () => goTo('kitchen'));
  onPress(part(panel, '.cafe-menu__shop'), shop.open);

  return (view) => {
    const { menu } = view;
    showPanel(panel, menu?.receipt === null, play);
    if (!menu) return;
    days.update(menu);
    updateManager(view.hasManager, menu.manager);
    const affordable = shop.update(view, menu);
    const pitch = menu.trayTooSmall ? 'Orders have outgrown your tray.' : 'Trays, outfits and furniture.';
    const note = affordable > 0 ? `You can afford ${formatCount(affordable, 'thing')}.` : '';
    setText(part(panel, '.cafe-menu__shop-note'), `${pitch} ${note}`);
  };
}
