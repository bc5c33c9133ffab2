import { ITEMS, type ItemId } from '../../../shared/kitchen/content/items';
import type { CareerView, ItemView } from '../../../shared/kitchen/views/types';
import { msgFor, type Phrase } from '../../../shared/text/phrase';
import { drawItem } from '../../art/kitchen/icons';
import {
  motionAllowed,
  onPress,
  part,
  setAttribute,
  setEnabled,
  setShown,
  setText,
  stamp,
} from '../../ui/dom';
import { showAmount, showPrice } from '../../ui/numbers';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { mountMiniature } from '../painting/miniature';
import { asQuantity } from '../parts/wording';
import type { Send } from '../send';
import { showBriefly, showWait, summarise } from './advice';
import './offer.css';
import html from './offer.html?raw';
import { detailsOf, nameOffer, whatItDoes, whyFull } from './offer-words';

export interface Offer {
  item: ItemView;
  career: CareerView | null;
  /** The player is being sent here from another row. */
  pointedAt?: boolean;
  /** A branch's own machine has one. */
  rule?: Phrase;
}

/** In characters. A tile gives a longer one, such as “645,0 Quadrilliarden”, by its short name. */
const LONGEST_PRICE_ON_A_TILE = 18;
const HOP = { scale: [1, 1.25, 1], rotate: ['0deg', '-8deg', '0deg'] };

/** A shop row: one big button that buys an item. `testId` names its count and cost for outside checks. */
export function offerRow(id: ItemId, send: Send, testId?: string) {
  const element = stamp(html);
  const picture = part(element, '.offer__picture', HTMLImageElement);
  const count = part(element, '.offer__count');
  const price = part(element, '.offer__price');
  const shortPrice = part(element, '.offer__price--short');
  const wait = part(element, '.offer__wait');
  const note = part(element, '.offer__note');
  const ownRule = part(element, '.offer__rule');
  const brief = part(element, '.offer__brief');
  const buy = part(element, '.offer__buy');
  const best = part(element, '.offer__best');
  const { name, line } = ITEMS[id];
  let latest: Offer | undefined;

  setText(part(element, '.offer__name'), say(name));
  mountMiniature(picture)(() => drawItem(id));
  if (testId) {
    count.dataset.testid = `${testId}-count`;
    price.dataset.testid = `${testId}-cost`;
  }
  onPress(element, () => {
    send({ type: 'buy', item: id });
    if (motionAllowed()) picture.animate(HOP, 220);
  });
  attachTip(
    element,
    () => ({
      title: say(name),
      lines: latest
        ? [...(latest.rule ? [latest.rule] : []), ...detailsOf(latest.item, latest.career)].map((detail) =>
            say(detail),
          )
        : [],
      aside: say(line),
    }),
    'left',
  );

  function update(offer: Offer): void {
    const { item, career, rule, pointedAt = false } = (latest = offer);
    const advice = career?.revealed.advice ? item.advice : null;
    const isBest = advice?.best ?? false;
    setEnabled(element, item.affordable);
    setAttribute(element, 'aria-label', say(nameOffer(item, career, isBest)));
    element.classList.toggle('offer--full', item.full);
    element.classList.toggle('offer--wide', id === 'oven');
    element.classList.toggle('offer--several', item.quantity > 1 && !item.full);
    element.classList.toggle('offer--pointed-at', pointedAt);
    setText(count, showAmount(item.count));
    const cost = showPrice(item.price, item.affordable);
    const isLong = cost.length > LONGEST_PRICE_ON_A_TILE;
    element.classList.toggle('offer--long-price', isLong);
    setText(price, cost);
    setText(shortPrice, isLong ? showPrice(item.price, item.affordable, { brief: true }) : '');
    setText(wait, showWait(advice));
    setText(
      note,
      say(
        item.full
          ? whyFull(id, career).note
          : advice
            ? summarise(advice, id === 'oven')
            : whatItDoes(id).note,
      ),
    );
    setShown(ownRule, rule !== undefined);
    if (rule) setText(ownRule, say(rule));
    setText(brief, item.full ? say(buttonLabel(item)) : showBriefly(advice));
    setText(buy, say(buttonLabel(item)));
    setShown(best, isBest);
  }

  return { element, update };
}

function buttonLabel({ full, quantity }: ItemView): Phrase {
  if (full) return msgFor('no room to buy more', 'Full');
  return quantity > 1 ? asQuantity(quantity) : msgFor('button', 'Buy');
}
