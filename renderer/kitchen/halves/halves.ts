import { STEADY_CLICKING } from '../../../shared/kitchen/content/items';
import { HALVES } from '../../../shared/kitchen/content/split-donuts';
import type { HalfView } from '../../../shared/kitchen/views/split-donut';
import { describePrize } from '../../../shared/kitchen/words/prizes';
import { asAmount, asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawHalf } from '../../art/kitchen/split-donuts';
import { onPress, part, setAttribute, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { sendCommand } from '../../ui/send-command';
import type { SystemScreen } from '../../ui/system-screen';
import { asQuotation } from '../parts/wording';
import '../shop/fork-card.css';
import '../shop/fork.css';
import halfHtml from './half.html?raw';
import html from './halves.html?raw';

/** Both halves of a golden donut, laid out as a fork in the shop is. Neither is marked best: that depends on the player's plans. */
export const SPLIT_DONUT_SCREEN: SystemScreen<'splitDonut'> = {
  title: msg('Choose a half'),
  size: 'medium',
  mount(body, { close }) {
    body.append(stamp(html));
    onPress(part(body, '.fork__later'), close);
    const showHalves = keyedList<HalfView>(part(body, '.fork__sides'), ({ id }) => id, halfCard);
    return { update: ({ halves }) => showHalves(halves) };
  },
};

function halfCard({ id }: HalfView): Row<HalfView> {
  const { name, line } = HALVES[id];
  const element = stamp(halfHtml);
  const find = (what: string) => part(element, `.fork-card__${what}`);
  part(element, '.fork-card__picture', HTMLImageElement).src = imageUrl(drawHalf(id));
  setText(find('name'), say(name));
  setText(find('line'), say(asQuotation(line)));
  setText(find('buy'), say('Take this half'));
  setAttribute(find('buy'), 'aria-label', say('Take this half: {name}', { name }));
  onPress(find('buy'), () => sendCommand({ place: 'kitchen', action: { type: 'takeHalf', half: id } }));

  return {
    element,
    update(half) {
      const [effect, worth] = [describePrize(half.prize), describeWorth(half)];
      setText(find('effect'), say(effect));
      setText(find('advice'), say(worth));
      setAttribute(find('buy'), 'aria-description', say(asSentences(effect, worth)));
    },
  };
}

function describeWorth({ id, worth }: HalfView): Phrase {
  const { treat } = HALVES[id];
  if ('price' in worth) {
    return msg('It adds {rate} a second until Fred retires, and would cost {price} in the shop.', {
      rate: asAmount(worth.addsPerSecond),
      price: asAmount(worth.price),
    });
  }
  if (treat.kind === 'interest') {
    return msg(
      'It pays {percent}% of the donuts in hand, up to a few minutes’ baking, so take it before you shop.',
      {
        percent: treat.percent,
      },
    );
  }
  if (treat.kind === 'batch') {
    return msg('They come at once, and count towards sprinkles.');
  }
  if (Number(worth.idle) === 0) {
    return msg(
      'It makes {clicking} more if you click {clicks} times a second all through, and nothing if you don’t click.',
      { clicking: asAmount(worth.clicking), clicks: STEADY_CLICKING },
    );
  }
  return msg(
    'It makes {clicking} more if you click {clicks} times a second all through, and {idle} more if you don’t click.',
    {
      clicking: asAmount(worth.clicking),
      clicks: STEADY_CLICKING,
      idle: asAmount(worth.idle),
    },
  );
}
