import type { CafeAction } from '../../../shared/cafe/actions';
import type { CafeView } from '../../../shared/cafe/view';
import type { ReceiptView } from '../../../shared/cafe/views/receipt';
import { msg, type Phrase } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawFredFace } from '../../art/fred';
import { create, onPress, part, setText, stamp } from '../../ui/dom';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import { onEscape, showPanel } from '../parts/panel';
import { mountStars } from '../parts/stars';
import {
  describeBest,
  describeCustomers,
  describeOnward,
  describeOutcome,
  linesOf,
  remarkOn,
} from './receipt-words';
import './receipt.css';
import html from './receipt.html?raw';

/** The receipt lands on the tables, where the player may still be clicking. */
const DEAF_TO_CLICKS_MS = 700;

/** The end screen. */
export function mountReceipt(
  cafe: HTMLElement,
  send: (action: CafeAction) => void,
): (view: CafeView) => void {
  const panel = cafe.appendChild(stamp(html));
  const card = part(panel, '.receipt');
  const showStars = mountStars(part(panel, '.receipt__stars'));
  const write = (selector: string, words: Phrase | null) =>
    setText(part(panel, selector), words ? say(words) : '');
  const close = () => send({ type: 'closeReceipt' });
  let onwardDay = 1;

  onPress(part(panel, '.receipt__onward'), () => send({ type: 'startShift', day: onwardDay }));
  onPress(part(panel, '.receipt__back'), close);
  onPress(part(panel, '.button--close'), close);
  onEscape(panel, close);

  function fill(receipt: ReceiptView, trayTooSmall: boolean): void {
    const { day, score, stars } = receipt;
    const [mood, remark] = remarkOn(receipt);
    onwardDay = receipt.onwardDay;
    showStars(stars);
    write('.dialog__title', msg('Day {day}: closing time', { day }));
    write('.receipt__score', msg('{score, plural, one {# point} other {# points}}', { score }));
    write('.receipt__best', describeBest(receipt));
    write('.receipt__words', remark);
    write('.receipt__customers', describeCustomers(receipt));
    write('.receipt__outcome', describeOutcome(receipt, trayTooSmall));
    write('.receipt__onward', describeOnward(receipt));
    part(panel, '.receipt__fred', HTMLImageElement).src = imageUrl(drawFredFace(mood));
    part(panel, '.receipt__lines').replaceChildren(...linesOf(receipt).map(createLine));
  }

  let shown = '';
  return ({ menu }) => {
    const receipt = menu?.receipt;
    const key = receipt ? JSON.stringify(receipt) : '';
    if (receipt && key !== shown) fill(receipt, menu.trayTooSmall);
    shown = key;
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
