import { formatAmount, formatCount } from '../../shared/basics/format';
import type { CafeAction } from '../../shared/cafe/actions';
import type { CafeView, ReceiptView } from '../../shared/cafe/view';
import { imageUrl } from '../art/drawing';
import { drawFredFace, type FredMood } from '../art/fred';
import { create, onPress, part, setText, stamp } from '../ui/dom';
import { showAmount } from '../ui/numbers';
import { dishName } from './dishes';
import { onEscape, showPanel } from './panel';
import './receipt.css';
import html from './receipt.html?raw';
import { mountStars } from './stars';

/** By stars earned. */
const REMARKS: [FredMood, string][] = [
  ['tired', 'I have had days like that. Whole years, in fact.'],
  ['tired', 'Nobody fainted. I call that a good day.'],
  ['happy', 'Lovely. I sat down twice and no one noticed.'],
  ['surprised', 'Forty years, and I never knew it could be done.'],
];

const TRAY_ADVICE = 'Orders are growing, and the shop has a bigger tray.';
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
  const write = (selector: string, text: string) => setText(part(panel, selector), text);
  const close = () => send({ type: 'closeReceipt' });
  let onwardDay = 1;

  onPress(part(panel, '.receipt__onward'), () => send({ type: 'startShift', day: onwardDay }));
  onPress(part(panel, '.receipt__back'), close);
  onPress(part(panel, '.button--close'), close);
  onEscape(panel, close);

  function fill(receipt: ReceiptView, trayTooSmall: boolean): void {
    const { day, score, stars, previousBest, served, walkOuts, nextDay } = receipt;
    const [mood, remark] = REMARKS[stars] ?? ['tired', ''];
    onwardDay = stars > 0 && nextDay ? nextDay.day : day;
    showStars(stars);
    write('.dialog__title', `Day ${day}: closing time`);
    write('.receipt__score', `${formatAmount(score)} points`);
    write(
      '.receipt__best',
      score > previousBest
        ? 'A new best!'
        : previousBest > 0
          ? `Your best is ${formatAmount(previousBest)}`
          : '',
    );
    write('.receipt__words', `“${remark}”`);
    write(
      '.receipt__customers',
      `${formatCount(served, 'customer')} served, ${formatCount(walkOuts, 'walk-out')}`,
    );
    write('.receipt__outcome', `${outcomeOf(receipt)} ${trayTooSmall ? TRAY_ADVICE : ''}`);
    write('.receipt__onward', onwardDay === day ? 'Try again' : `Start day ${onwardDay}`);
    part(panel, '.receipt__fred', HTMLImageElement).src = imageUrl(drawFredFace(mood));
    part(panel, '.receipt__lines').replaceChildren(...linesOf(receipt));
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

function linesOf({ coins, delighted, gifts, total }: ReceiptView): HTMLElement[] {
  const lines: [name: string, amount: number, evenIfNothing?: true][] = [
    ['Pay', coins.pay, true],
    ['Raise for your oven', coins.oven],
    [`Tips (${formatAmount(delighted)} delighted)`, coins.tips, true],
    ['Tips for the furniture', coins.furniture],
    [formatCount(gifts, 'gift'), coins.gifts],
    ['Coins earned', total, true],
  ];
  return lines
    .filter(([, amount, evenIfNothing]) => amount > 0 || evenIfNothing)
    .map(([name, amount]) => {
      const line = create('div', 'receipt__line');
      line.append(create('dt', '', name), create('dd', 'receipt__coins', showAmount(amount)));
      return line;
    });
}

function outcomeOf({ stars, starScores, nextDay }: ReceiptView): string {
  const needed = starScores[stars];
  const goal = needed ? `${stars > 0 ? 'The next' : 'A'} star needs ${formatAmount(needed)} points.` : '';
  if (stars === 0) return `No star, so no round for the Town. ${goal}`;
  const news = nextDay?.newDish && nextDay.best === 0 ? `New tomorrow: ${dishName(nextDay.newDish)}.` : '';
  return `That was a round for the Town. ${goal} ${news}`;
}
