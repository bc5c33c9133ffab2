import type { CafeAction } from '../../../shared/cafe/actions';
import type { CafeView } from '../../../shared/cafe/view';
import type { ReceiptView } from '../../../shared/cafe/views/receipt';
import type { Scenery } from '../../../shared/game/scenery';
import { msg, type Phrase } from '../../../shared/text/phrase';
import { create, onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { fredUrl } from '../../ui/fred';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import type { Shell } from '../../ui/screen';
import { act } from '../../weeks/act';
import { onEscape, showPanel } from '../parts/panel';
import { mountStars } from '../parts/stars';
import {
  describeBest,
  describeCustomers,
  describeOnward,
  describeOutcome,
  describeWeekOnward,
  describeWeekSoFar,
  linesOf,
  remarkOn,
  titleOf,
} from './receipt-words';
import './receipt.css';
import html from './receipt.html?raw';

/** The receipt lands on the tables, where the player may still be clicking. */
const DEAF_TO_CLICKS_MS = 700;

/** The end screen. */
export function mountReceipt(
  cafe: HTMLElement,
  { send, attempt, openScreen }: Shell<CafeAction>,
): (view: CafeView, scenery: Scenery) => void {
  const panel = cafe.appendChild(stamp(html));
  const card = part(panel, '.receipt');
  const showStars = mountStars(part(panel, '.receipt__stars'));
  const write = (selector: string, words: Phrase | null) =>
    setText(part(panel, selector), words ? say(words) : '');
  const close = () => send({ type: 'closeReceipt' });
  const retry = part(panel, '.receipt__retry');
  let latest: ReceiptView;

  async function goOn(): Promise<void> {
    if (!latest.terms) return send({ type: 'startShift', day: latest.onwardDay });
    // The menu comes back first, for the focus to return to.
    await attempt({ type: 'closeReceipt' });
    openScreen({ screen: 'weeks' });
  }

  onPress(part(panel, '.receipt__onward'), () => void goOn());
  onPress(retry, () => act({ type: 'playDay', day: latest.terms?.weekday ?? 0 }));
  onPress(part(panel, '.receipt__back'), close);
  onPress(part(panel, '.button--close'), close);
  onEscape(panel, close);

  function fill(receipt: ReceiptView, trayTooSmall: boolean): void {
    const { score, stars } = (latest = receipt);
    const [mood, remark] = remarkOn(receipt);
    showStars(stars);
    write('.dialog__title', titleOf(receipt));
    write('.receipt__score', msg('{score, plural, one {# point} other {# points}}', { score }));
    write('.receipt__best', describeBest(receipt));
    write('.receipt__words', remark);
    write('.receipt__customers', describeCustomers(receipt));
    write('.receipt__round', describeOutcome(receipt, trayTooSmall));
    part(panel, '.receipt__fred', HTMLImageElement).src = fredUrl(mood);
    part(panel, '.receipt__lines').replaceChildren(...linesOf(receipt).map(createLine));
  }

  let shown = '';
  return ({ menu }, { weeks }) => {
    const receipt = menu?.receipt;
    const key = receipt ? JSON.stringify(receipt) : '';
    if (receipt && key !== shown) fill(receipt, menu.trayTooSmall);
    shown = key;
    if (receipt) {
      const { terms } = receipt;
      const week = weeks?.week ?? null;
      write('.receipt__onward', terms ? describeWeekOnward(week) : describeOnward(receipt));
      write('.receipt__week', terms && weeks ? describeWeekSoFar(weeks) : null);
      setShown(retry, terms !== undefined && week?.starless.includes(terms.weekday) === true);
    }
    if (receipt && panel.hidden) {
      card.classList.add('receipt--landing');
      setTimeout(() => card.classList.remove('receipt--landing'), DEAF_TO_CLICKS_MS);
    }
    // The card takes the focus, not a button: the player may still be pressing Space.
    showPanel(panel, Boolean(receipt), card);
  };
}

function createLine({ name, coins }: { name: Phrase; coins: number }): HTMLElement {
  const line = create('div', 'receipt__line');
  line.append(create('dt', '', say(name)), create('dd', 'receipt__coins', showAmount(coins)));
  return line;
}
