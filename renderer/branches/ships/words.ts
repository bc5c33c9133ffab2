import { GOODS } from '../../../shared/branches/content/twist-tables';
import type { Order } from '../../../shared/branches/ships/state';
import { ITEMS } from '../../../shared/kitchen/content/items';
import { msg, type Phrase } from '../../../shared/text/phrase';

export const HOUR_IN_SECONDS = 60 * 60;

export function cargoOf({ crates, good }: Order): Phrase {
  return msg('{crates, plural, one {# crate} other {# crates}} of {good}', {
    crates,
    good: GOODS[good].name,
  });
}

export function loadOf({ percent, producer }: Order): Phrase {
  return msg('Takes {percent}% from {machines}', { percent, machines: ITEMS[producer].plural });
}
