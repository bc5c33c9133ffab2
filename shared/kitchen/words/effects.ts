import { asList, asSentences, msg, withValues, type Phrase } from '../../text/phrase';
import type { Effect } from '../content/effects';
import { FILLINGS } from '../content/golden';
import { ITEMS, type ItemId } from '../content/items';

/** The exact numbers that go beside a row's joke. */
export function describeEffects(effects: readonly Effect[]): Phrase {
  return asSentences(...effects.map(describeEffect));
}

export function describeEffect(effect: Effect): Phrase {
  switch (effect.kind) {
    case 'everything':
      if (effect.factor < 1)
        return msg('Everything makes {percent}% less.', { percent: percentLess(effect.factor) });
      return effect.factor === 2
        ? msg('Everything makes twice as much.')
        : msg('Everything makes {percent}% more.', { percent: percentMore(effect.factor) });
    case 'speed':
    case 'family': {
      const machines = asList(
        effect.producers.map((id) => ITEMS[id].plural),
        'and',
      );
      if (effect.factor < 1)
        return msg('{machines} make {percent}% less.', { machines, percent: percentLess(effect.factor) });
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
    case 'firstOfEach':
      if (effect.factor < 1)
        return msg('The first {count} of each machine make {percent}% less.', {
          count: effect.count,
          percent: percentLess(effect.factor),
        });
      return msg('The first {count} of each machine make {percent}% more.', {
        count: effect.count,
        percent: percentMore(effect.factor),
      });
    case 'restOfEach':
      return msg('All but the first {count} of each machine make {percent}% more.', {
        count: effect.count,
        percent: percentMore(effect.factor),
      });
    case 'bakersDozen':
      return msg('Every twelve of a machine do the work of thirteen.');
    case 'hundreds':
      return msg('A kind of machine makes {percent}% more for each full hundred of it.', {
        percent: effect.percent,
      });
    case 'encouragement':
      return msg('A kind of machine makes {percent}% more for every {every} of the next kind.', {
        percent: effect.percent,
        every: effect.every,
      });
    case 'fullSet':
      return msg('Machines make {percent}% more while you own all eight of Fred’s kinds.', {
        percent: effect.percent,
      });
    case 'keptOven':
      return msg('Each new Kitchen starts with {percent}% of the last one’s oven levels.', {
        percent: effect.percent,
      });
    case 'busiest':
      return msg('Your most productive kind of machine makes {percent}% more.', {
        percent: percentMore(effect.factor),
      });
    case 'levelling':
      return msg(
        'Each kind of machine that makes less than the average kind has {percent}% of the difference made up.',
        { percent: effect.percent },
      );
    case 'presses':
      return msg(
        'The big donut is pressed for you {count, plural, one {once} other {# times}} a minute, even while you are away.',
        { count: effect.perMinute },
      );
    case 'pressers':
      return msg(
        'Each {machine} presses the big donut {count, plural, one {once} other {# times}} a minute.',
        { machine: ITEMS[effect.producer].name, count: effect.perMinute },
      );
    case 'understudy':
      return msg('Each {machine} also makes {percent}% of what your most productive other kind makes.', {
        machine: ITEMS[effect.producer].name,
        percent: effect.percent,
      });
    case 'favourites':
      return msg('At each choice of upgrades, the auto-buyer takes the side that you prefer.');
    case 'hand':
      if (effect.factor < 1)
        return msg('Your own clicks make {percent}% less.', { percent: percentLess(effect.factor) });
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
      if (effect.factor < 1)
        return msg('Golden donuts give {percent}% less.', { percent: percentLess(effect.factor) });
      return msg('Golden donuts last {percent}% longer, and their batches are that much bigger.', {
        percent: percentMore(effect.factor),
      });
    case 'boostLength':
      return msg('Golden boosts last {percent}% longer.', { percent: percentMore(effect.factor) });
    case 'filling':
      return msg('The odds of {filling} in a golden donut are multiplied by {factor}.', {
        filling: FILLINGS[effect.filling].name,
        factor: effect.factor,
      });
    case 'goldenPlate':
      return msg('{count, plural, one {# more golden donut} other {# more golden donuts}} can wait.', {
        count: effect.more,
      });
    case 'cargo':
      return msg('Each new Kitchen starts with {percent}% of the last one’s machines.', {
        percent: effect.percent,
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

function percentLess(factor: number): number {
  return -percentMore(factor);
}

function percentMore(factor: number): number {
  return Math.round((factor - 1) * 100);
}
