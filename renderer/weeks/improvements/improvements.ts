import { asSentences, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { BUZZ_TO_A_PERCENT } from '../../../shared/weeks/content/tuning';
import type { ImprovementView, WeeksView } from '../../../shared/weeks/view';
import { onPress, part, setAttribute, setEnabled, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { asPrice } from '../../ui/numbers';
import { say } from '../../ui/say';
import { act } from '../act';
import { improvementUrl } from '../parts/pictures';
import { writerFor } from '../parts/writing';
import cardHtml from './improvement.html?raw';
import './improvements.css';
import html from './improvements.html?raw';

/** What reputation does for the Kitchen, and what it puts on sale. */
export function mountImprovements(page: HTMLElement): (view: WeeksView) => void {
  const block = page.appendChild(stamp(html));
  const show = keyedList<ImprovementView>(
    part(block, '.improvements__list'),
    ({ id }) => id,
    createImprovement,
  );
  return (view) => {
    const { total, most } = view.reputation;
    writerFor(block)('.improvements__words', describeStanding(view));
    setAttribute(part(block, '.meter'), 'value', (total / most).toFixed(3));
    show(view.improvements);
  };
}

function describeStanding({ reputation, buzz, coins }: WeeksView): Phrase {
  const { total, most, kitchenPercent: percent, mostKitchenPercent: limit } = reputation;
  return asSentences(
    msg('Reputation is your best stars at each tier, added up: {total} of {most}.', { total, most }),
    percent < limit
      ? msg('It speeds up the Kitchen by {percent}%, and can reach {limit}%.', { percent, limit })
      : msg('It speeds up the Kitchen by {percent}%, which is the most that it can.', { percent }),
    buzz &&
      msg(
        'In this branch, every {each} buzz adds 1% more: {percent}% so far, of {most}%. Buzz stays behind with the shop.',
        { each: BUZZ_TO_A_PERCENT, percent: buzz.kitchenPercent, most: buzz.mostKitchenPercent },
      ),
    msg('You have {coins, plural, one {# coin} other {# coins}}.', { coins }),
  );
}

function createImprovement({ id, name, description }: ImprovementView): Row<ImprovementView> {
  const element = stamp(cardHtml);
  const button = part(element, 'button');
  part(element, 'img', HTMLImageElement).src = improvementUrl(id);
  setText(part(element, '.improvement__name'), say(name));
  setText(part(element, '.improvement__description'), say(description));
  onPress(button, () => act({ type: 'buyImprovement', improvement: id }));

  return {
    element,
    update(improvement) {
      const { state } = improvement;
      const label = labelOf(improvement);
      element.classList.toggle('improvement--locked', state === 'locked');
      element.classList.toggle('improvement--owned', state === 'owned');
      setText(button, say(label));
      setAttribute(
        button,
        'aria-label',
        say(msgFor('a ware and its button', '{name}: {label}', { name, label })),
      );
      setEnabled(button, state === 'affordable');
    },
  };
}

function labelOf({ state, reputation, price }: ImprovementView): Phrase {
  if (state === 'owned') return msgFor('already bought', 'Yours');
  if (state === 'locked') return msg('Needs reputation {reputation}', { reputation });
  return msg('{price, plural, one {# coin} other {# coins}}', {
    price: asPrice(price, state === 'affordable'),
  });
}
