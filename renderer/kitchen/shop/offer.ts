import { formatCount } from '../../../shared/basics/format';
import {
  CLICKS_PER_SECOND,
  ITEMS,
  MULTIPLIER_FACTOR,
  OVEN,
  type ItemId,
} from '../../../shared/kitchen/content/items';
import type { CareerView, ItemView } from '../../../shared/kitchen/views/types';
import { imageUrl } from '../../art/drawing';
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
import { showAmount, showFraction, showPrice } from '../../ui/numbers';
import { showWhenSeen } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { adviceLines, showCost, showPercent, showWait, summarise } from './advice';
import './offer.css';
import html from './offer.html?raw';
import type { Send } from '../send';

export interface Offer {
  item: ItemView;
  career: CareerView | null;
  /** The player is being sent here from another row. */
  pointedAt?: boolean;
}

const HOP = { scale: [1, 1.25, 1], rotate: ['0deg', '-8deg', '0deg'] };

/** A shop row: one big button that buys an item. `testId` names its count and cost for outside checks. */
export function offerRow(id: ItemId, send: Send, testId?: string) {
  const element = stamp(html);
  const picture = part(element, '.offer__picture', HTMLImageElement);
  const count = part(element, '.offer__count');
  const price = part(element, '.offer__price');
  const wait = part(element, '.offer__wait');
  const note = part(element, '.offer__note');
  const buy = part(element, '.offer__buy');
  const best = part(element, '.offer__best');
  const name = say(ITEMS[id].name);
  let latest: Offer | undefined;

  setText(part(element, '.offer__name'), name);
  showWhenSeen(picture, () => imageUrl(drawItem(id)));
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
    () => ({ title: name, lines: latest ? details(latest) : [], aside: say(ITEMS[id].line) }),
    'left',
  );

  function update(offer: Offer): void {
    const { item, career, pointedAt = false } = (latest = offer);
    const advice = career?.revealed.advice ? item.advice : null;
    const several = item.quantity > 1 ? ` ×${showAmount(item.quantity)}` : '';
    const status = item.full ? whyFull(offer) : showCost(item);
    setEnabled(element, item.affordable);
    setAttribute(
      element,
      'aria-label',
      `Buy ${name}${several}: ${status}. ${item.count} owned${advice?.best ? '. Best buy' : ''}`,
    );
    element.classList.toggle('offer--full', item.full);
    element.classList.toggle('offer--pointed-at', pointedAt);
    setText(count, showAmount(item.count));
    setText(price, showPrice(item.price, item.affordable));
    setText(wait, showWait(advice));
    setText(note, item.full ? status : advice ? summarise(advice) : whatItDoes(id));
    setText(buy, item.full ? 'Full' : several || 'Buy');
    setShown(best, advice?.best ?? false);
  }

  return { element, update };
}

function whatItDoes(id: ItemId): string {
  if (id === 'multiplier') return `Every click makes ×${MULTIPLIER_FACTOR}`;
  if (id === 'oven') return `Holds ${OVEN.roomPerLevel} more Multipliers`;
  return `${formatCount(CLICKS_PER_SECOND[id], 'click')} a second`;
}

function whyFull({ item, career }: Offer): string {
  if (item.id !== 'multiplier' || !career) return 'No room for any more';
  return career.oven.full ? 'The oven is full' : `Oven full: buy a ${say(ITEMS.oven.name)}`;
}

function details(offer: Offer): string[] {
  const { item, career } = offer;
  const producer = career?.stats.producers.find(({ id }) => id === item.id);
  const inOven = item.id === 'multiplier' || item.id === 'oven';
  return [
    `${whatItDoes(item.id)}${producer ? ', before upgrades' : ''}.`,
    ...(inOven && career?.revealed.oven ? [`The oven has room for ${career.oven.room} Multipliers.`] : []),
    ...(producer
      ? [
          `Your ${showAmount(item.count)}: ${showFraction(producer.donutsPerSecond)} donuts a second, ${showPercent(producer.share)} of all.`,
        ]
      : []),
    ...(item.full
      ? [`${whyFull(offer)}.`]
      : adviceLines(career?.revealed.advice ? item : { ...item, advice: null })),
  ];
}
