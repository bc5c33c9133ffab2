import { asList, asSentences, msg, withValues, type Phrase } from '../../text/phrase';
import type { Effect } from '../content/effects';
import { ITEMS, type ItemId } from '../content/items';

/** The exact numbers that go beside a row's joke. */
export function describeEffects(effects: readonly Effect[]): Phrase {
  return asSentences(...effects.map(describeEffect));
}

function describeEffect(effect: Effect): Phrase {
  switch (effect.kind) {
    case 'everything':
      return effect.factor === 2
        ? msg('Everything makes twice as much.')
        : msg('Everything makes {percent}% more.', { percent: percentMore(effect.factor) });
    case 'speed': {
      const machines = asList(
        effect.producers.map((id) => ITEMS[id].plural),
        'and',
      );
      return effect.factor === 2
        ? msg('{machines} make twice as much.', { machines })
        : msg('{machines} make {percent}% more.', { machines, percent: percentMore(effect.factor) });
    }
    case 'pairing':
      return msg('{machines} make {percent}% more for each {partner}.', {
        machines: ITEMS[effect.producer].plural,
        percent: effect.percent,
        partner: ITEMS[effect.partner].name,
      });
    case 'apprentice':
      return msg('Each {machine} also makes {percent}% of what the later machines make by themselves.', {
        machine: ITEMS[effect.producer].name,
        percent: effect.percent,
      });
    case 'hand':
      return effect.factor === 2
        ? msg('Your own clicks make twice as much.')
        : msg('Your own clicks make {percent}% more.', { percent: percentMore(effect.factor) });
    case 'handShare':
      return msg('Each click of yours also makes {percent}% of a second’s production.', {
        percent: effect.percent,
      });
    case 'goldenRate':
      return msg('Golden donuts come {percent}% more often.', { percent: percentMore(effect.factor) });
    case 'goldenSize':
      return msg('Golden donuts last {percent}% longer, and their batches are that much bigger.', {
        percent: percentMore(effect.factor),
      });
    case 'ovenRoom':
      return msg('The oven holds {count, plural, one {# more Multiplier} other {# more Multipliers}}.', {
        count: effect.multipliers,
      });
    case 'headStart':
      return describeHeadStart(effect.items, effect.count);
    case 'autoBuyer':
      return msg('Shops for you, even while you are away. You can switch it off.');
  }
}

function describeHeadStart(items: ItemId[], count: number): Phrase {
  const things = items.filter((id) => id !== 'oven').map((id) => withValues(ITEMS[id].counted, { count }));
  return asSentences(
    things.length > 0 &&
      msg('Every Kitchen, this one too, starts with {things}.', { things: asList(things, 'and') }),
    items.includes('oven') &&
      msg('Every Kitchen, this one too, starts with a level {level} oven.', { level: count }),
  );
}

function percentMore(factor: number): number {
  return Math.round((factor - 1) * 100);
}
