import type { CareerView } from '../../shared/kitchen/view-types';
import { imageUrl } from '../art/drawing';
import { drawChart, drawPerk, drawSprinkles } from '../art/kitchen/icons';
import { createDialog } from '../ui/dialog';
import { create, onPress, part, setShown, setText, stamp } from '../ui/dom';
import { showAmount } from '../ui/numbers';
import './office.css';
import html from './office.html?raw';
import { mountPerks } from './perks';
import { mountRetirement } from './retirement';
import type { Send } from './send';

/** Fills a dialog's body, and returns how to keep it up to date. */
type MountPage = (body: HTMLElement, close: () => void) => (career: CareerView) => void;

/** The buttons under the donut, and the dialogs they open: stats, retirement and perks. */
export function mountOffice(root: HTMLElement, send: Send): (career: CareerView | null) => void {
  const office = root.appendChild(stamp(html));
  let latest: CareerView | null = null;
  let page: { update: (career: CareerView) => void; close: () => void } | undefined;

  /** A page exists only while it is open. */
  function open(title: string, size: 'medium' | 'large', mount: MountPage): void {
    if (!latest) return;
    page?.close();
    const body = create('div', '');
    const dialog = createDialog(title, body, size);
    const opened = { update: mount(body, dialog.close), close: dialog.close };
    dialog.element.addEventListener('close', () => {
      dialog.element.remove();
      if (page === opened) page = undefined;
    });
    page = opened;
    opened.update(latest);
    dialog.open();
  }

  function door(selector: string, draw: () => string, act: () => void) {
    const button = part(office, selector);
    const picture = part(button, '.office__picture', HTMLImageElement);
    onPress(button, act);
    return (shown: boolean, label: string, beckons = false) => {
      setShown(button, shown);
      if (!shown) return;
      picture.src ||= imageUrl(draw());
      setText(part(button, '.office__label'), label);
      button.classList.toggle('button--gold', beckons);
    };
  }

  const openPerks = () => open('Perks', 'large', (body) => mountPerks(body, send));
  const stats = door('.office__stats', drawChart, () => {
    void import('./stats').then(({ mountStats }) => open('Stats', 'large', mountStats));
  });
  const retire = door(
    '.office__retire',
    () => drawPerk('deckchair'),
    () =>
      open('Retirement', 'large', (body, close) =>
        mountRetirement(body, close, () => {
          send({ type: 'retire' });
          openPerks();
        }),
      ),
  );
  const perks = door('.office__perks', drawSprinkles, openPerks);

  return (career) => {
    latest = career;
    setShown(office, career !== null && (career.revealed.stats || career.revealed.retirement));
    if (!career) return page?.close();
    const { revealed, retirement } = career;
    const canBuyPerk = retirement.perks.some(({ affordable }) => affordable);
    stats(revealed.stats, 'Stats');
    retire(
      revealed.retirement,
      retirement.gain > 0 ? `Retire +${showAmount(retirement.gain)}` : 'Retire',
      retirement.advised,
    );
    perks(retirement.sprinkles > 0, canBuyPerk ? 'Perks: new' : 'Perks', canBuyPerk);
    page?.update(career);
  };
}
