import {
  CLICKS_PER_SECOND,
  ITEMS,
  MULTIPLIER_FACTOR,
  OVEN,
  type ItemId,
} from '../../../shared/kitchen/content/items';
import type { CareerView, ItemView, OvenView, ProducerView } from '../../../shared/kitchen/views/types';
import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import { asFraction, asPrice } from '../../ui/numbers';
import { asPercent } from '../parts/wording';
import { adviceLines, asCost } from './advice';

/** One fact, as the note on a shop row and as a sentence in its tip. */
interface Fact {
  note: Phrase;
  sentence: Phrase;
}

export function whatItDoes(id: ItemId): Fact {
  if (id === 'multiplier') {
    const values = { factor: MULTIPLIER_FACTOR };
    return {
      note: msg('Every click makes ×{factor}', values),
      sentence: msg('Every click makes ×{factor}.', values),
    };
  }
  if (id === 'oven') {
    const values = { count: OVEN.roomPerLevel };
    return {
      note: msg('Holds {count, plural, one {# more Multiplier} other {# more Multipliers}}', values),
      sentence: msg('Holds {count, plural, one {# more Multiplier} other {# more Multipliers}}.', values),
    };
  }
  const values = { count: CLICKS_PER_SECOND[id] };
  return {
    note: msg('{count, plural, one {# click} other {# clicks}} a second', values),
    sentence: msg('{count, plural, one {# click} other {# clicks}} a second.', values),
  };
}

export function whyFull(id: ItemId, career: CareerView | null): Fact {
  if (id !== 'multiplier' || !career) {
    return { note: msg('No room for any more'), sentence: msg('No room for any more.') };
  }
  return career.oven.full
    ? { note: msg('The oven is full'), sentence: msg('The oven is full.') }
    : { note: msg('Oven full: buy a Bigger Oven'), sentence: msg('Oven full: buy a Bigger Oven.') };
}

/** The accessible name of a row. */
export function nameOffer(item: ItemView, career: CareerView | null, isBest: boolean): Phrase {
  const { id, count, quantity, full } = item;
  const { name } = ITEMS[id];
  const terms = full ? whyFull(id, career).note : asCost(item);
  return asSentences(
    quantity > 1
      ? msg('Buy {name} ×{quantity}: {terms}.', { name, quantity, terms })
      : msg('Buy {name}: {terms}.', { name, terms }),
    isBest
      ? msg('{count, plural, other {# owned}}. Best buy', { count })
      : msg('{count, plural, other {# owned}}', { count }),
  );
}

/** The lines of a row's tip. */
export function detailsOf(item: ItemView, career: CareerView | null): Phrase[] {
  const producer = career?.producers.find(({ id }) => id === item.id);
  const lines = producer ? describeProduction(producer, item.count) : [whatItDoes(item.id).sentence];
  if ((item.id === 'multiplier' || item.id === 'oven') && career?.revealed.oven) {
    const count = career.oven.room;
    lines.push(
      msg('The oven has room for {count, plural, one {# Multiplier} other {# Multipliers}}.', { count }),
    );
  }
  if (item.full) return [...lines, whyFull(item.id, career).sentence];
  if (!career?.revealed.advice) return [...lines, ...adviceLines({ ...item, advice: null })];
  return [...lines, ...adviceLines(item, item.id === 'oven' ? describeFilling(career.oven) : undefined)];
}

function describeFilling({ onceFilled }: OvenView): Phrase {
  if (!onceFilled) return msg('A bigger one adds nothing while this one has room to spare.');
  return msg(
    'It adds nothing by itself. {count, plural, one {# more Multiplier} other {# more Multipliers}}, for {price} more, would add {donuts} a second.',
    {
      count: onceFilled.multipliers,
      price: asPrice(onceFilled.price, false),
      donuts: asFraction(onceFilled.addsPerSecond),
    },
  );
}

function describeProduction({ id, donutsPerSecond, share }: ProducerView, owned: number): Phrase[] {
  return [
    msg('{count, plural, one {# click} other {# clicks}} a second, before upgrades.', {
      count: CLICKS_PER_SECOND[id],
    }),
    msg('Your {owned}: {rate, plural, one {# donut} other {# donuts}} a second, {share} of all.', {
      owned,
      rate: asFraction(donutsPerSecond),
      share: asPercent(share),
    }),
  ];
}
