import { asList, msg, type Phrase } from '../../text/phrase';
import { BUILDINGS } from '../../town/content/catalogue';
import type { Wish } from '../content/wishes';

export function describeWish(wish: Wish): Phrase {
  if (wish.kind === 'bareGround') return msg('An empty lot next door');
  if (wish.kind === 'quiet') {
    return msg(
      'At most {count, plural, one {# building} other {# buildings}} next door, as on the edge of town',
      {
        count: wish.mostNeighbours,
      },
    );
  }
  const values = {
    buildings: asList(
      wish.types.map((type) => BUILDINGS[type].name),
      'or',
    ),
    lots: wish.within,
  };
  return wish.kind === 'near'
    ? msg('{lots, plural, =1 {Next door: {buildings}} other {Within # lots: {buildings}}}', values)
    : msg('{lots, plural, =1 {No {buildings} next door} other {No {buildings} within # lots}}', values);
}
