import type { Scenery } from '../../../shared/game/scenery';
import type { ScreenRequest } from '../../../shared/game/system-screens';
import type { CareerView } from '../../../shared/kitchen/views/types';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { drawChart, drawPerk, drawSprinkles } from '../../art/kitchen/office';
import { create, onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { liveDialog, type LiveDialog, type MountBody } from '../../ui/live-dialog';
import { say } from '../../ui/say';
import { mountMiniature } from '../painting/miniature';
import type { Send } from '../send';
import './office.css';
import html from './office.html?raw';

/** What the office's dialogs draw from. */
export type Papers = CareerView & { scenery: Scenery };

const STATS = msgFor('statistics', 'Stats');
const PERKS = msgFor('lasting bonuses', 'Perks');

/** The buttons under the donut, and the dialogs they open: stats, retirement and perks. */
export function mountOffice(
  root: HTMLElement,
  send: Send,
  openScreen: (request: ScreenRequest) => void,
): (career: CareerView | null, scenery: Scenery) => void {
  const office = root.appendChild(stamp(html));
  let latest: Papers | null = null;
  let page: LiveDialog<Papers> | undefined;

  function open(title: Phrase, mount: MountBody<Papers>): void {
    if (!latest) return;
    page?.close();
    page = liveDialog({ title: say(title), body: create('div', ''), size: 'large' }, mount);
    page.update(latest);
  }

  function door(selector: string, draw: () => string, enter: () => unknown) {
    const button = part(office, selector);
    mountMiniature(part(button, '.office__picture', HTMLImageElement))(draw);
    onPress(button, enter);
    return (shown: boolean, label: Phrase, beckons = false) => {
      setShown(button, shown);
      if (!shown) return;
      setText(part(button, '.office__label'), say(label));
      button.classList.toggle('button--gold', beckons);
    };
  }

  async function openPerks(): Promise<void> {
    const { mountPerks } = await import('./perks');
    open(PERKS, (body) => mountPerks(body, send));
  }

  async function openRetirement(): Promise<void> {
    const { mountRetirement } = await import('./retirement');
    open(msgFor('Fred’s', 'Retirement'), (body, close) =>
      mountRetirement(body, close, () => {
        send({ type: 'retire' });
        close();
        void openPerks();
      }),
    );
  }

  const stats = door('.office__stats', drawChart, () => openScreen({ screen: 'stats' }));
  const retire = door('.office__retire', () => drawPerk('deckchair'), openRetirement);
  const perks = door('.office__perks', drawSprinkles, openPerks);

  return (career, scenery) => {
    latest = career && { ...career, scenery };
    setShown(office, career !== null && (career.revealed.stats || career.revealed.retirement));
    if (!latest) return page?.close();
    const { revealed, retirement } = latest;
    const canBuyPerk = retirement.perks.some(({ affordable }) => affordable);
    stats(revealed.stats, STATS);
    retire(
      revealed.retirement,
      retirement.gain > 0
        ? msg('Retire +{sprinkles}', { sprinkles: retirement.gain })
        : msgFor('button', 'Retire'),
      retirement.advised,
    );
    perks(revealed.perks, canBuyPerk ? msg('Perks: new') : PERKS, canBuyPerk);
    page?.update(latest);
  };
}
