import type { CareerView } from '../../../shared/kitchen/views/types';
import { imageUrl } from '../../art/drawing';
import { drawChart, drawPerk, drawSprinkles } from '../../art/kitchen/office';
import { create, onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { liveDialog, type LiveDialog, type MountBody } from '../../ui/live-dialog';
import { showAmount } from '../../ui/numbers';
import { showWhenSeen } from '../../ui/pictures';
import './office.css';
import html from './office.html?raw';
import type { Send } from '../send';

/** The buttons under the donut, and the dialogs they open: stats, retirement and perks. */
export function mountOffice(root: HTMLElement, send: Send): (career: CareerView | null) => void {
  const office = root.appendChild(stamp(html));
  let latest: CareerView | null = null;
  let page: LiveDialog<CareerView> | undefined;

  function open(title: string, mount: MountBody<CareerView>): void {
    if (!latest) return;
    page?.close();
    page = liveDialog({ title, body: create('div', ''), size: 'large' }, mount);
    page.update(latest);
  }

  function door(selector: string, draw: () => string, enter: () => Promise<void>) {
    const button = part(office, selector);
    showWhenSeen(part(button, '.office__picture', HTMLImageElement), () => imageUrl(draw()));
    onPress(button, () => void enter());
    return (shown: boolean, label: string, beckons = false) => {
      setShown(button, shown);
      if (!shown) return;
      setText(part(button, '.office__label'), label);
      button.classList.toggle('button--gold', beckons);
    };
  }

  async function openStats(): Promise<void> {
    const { mountStats } = await import('./stats');
    open('Stats', mountStats);
  }

  async function openPerks(): Promise<void> {
    const { mountPerks } = await import('./perks');
    open('Perks', (body) => mountPerks(body, send));
  }

  async function openRetirement(): Promise<void> {
    const { mountRetirement } = await import('./retirement');
    open('Retirement', (body, close) =>
      mountRetirement(body, close, () => {
        send({ type: 'retire' });
        close();
        void openPerks();
      }),
    );
  }

  const stats = door('.office__stats', drawChart, openStats);
  const retire = door('.office__retire', () => drawPerk('deckchair'), openRetirement);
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
