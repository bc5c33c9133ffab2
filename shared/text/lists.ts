import { memoize } from '../basics/memoize';
import { msgFor, withValues, type ListJoin, type Message } from './phrase';

const listFormat = memoize(
  (tag: string, join: 'and' | 'or') =>
    new Intl.ListFormat(tag, { type: join === 'and' ? 'conjunction' : 'disjunction' }),
);

// Intl's barer lists will not do: in German they end in "und", and in Russian they have no commas.
const PAIRS = {
  commas: msgFor('one item after another', '{first}, {second}'),
  sentences: msgFor('one sentence after another', '{first} {second}'),
};

export function joinList(
  items: string[],
  join: ListJoin,
  tag: string,
  say: (pair: Message) => string,
): string {
  if (join === 'and' || join === 'or') return listFormat(tag, join).format(items);
  if (items.length === 0) return '';
  return items.reduce((first, second) => say(withValues(PAIRS[join], { first, second })));
}
