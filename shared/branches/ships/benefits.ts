import type { Benefit } from '../../game/content/benefit';
import type { Effect } from '../../kitchen/content/effects';
import { timesOver, type Grant } from '../../kitchen/content/grants';
import { ITEMS } from '../../kitchen/content/items';
import { describeEffect } from '../../kitchen/words/effects';
import { msg, type Phrase } from '../../text/phrase';
import { among, type Givens } from '../twist';
import { homeAt } from './board';
import { GOOD_IDS, GOODS, type GoodId } from '../content/goods';
import type { Order, Ships } from './state';

export function shipsBenefits(ships: Ships, givens: Givens): Benefit[] {
  const atSea = ships.voyages.map((voyage, berth): Benefit => ({
    id: `berth-${berth}`,
    source: msg('A ship at sea'),
    kitchen: [{ kind: 'scheduled', from: voyage.sailedAt, until: homeAt(voyage), effect: tollOf(voyage) }],
    does: msg('It takes {percent}% of what {machines} make.', {
      percent: voyage.percent,
      machines: ITEMS[voyage.producer].plural,
    }),
  }));
  return [...atSea, ...GOOD_IDS.flatMap((good) => cargoBenefit(ships, good, givens))];
}

export function tollOf({ producer, percent }: Order): Effect {
  return { kind: 'family', producers: [producer], factor: (100 - percent) / 100 };
}

/** `crates` may be a fraction of what it takes to count, for a preview. */
export function cargoEffect(good: GoodId, crates: number, { producers }: Givens): Effect {
  return timesOver(among(GOODS[good].effect, producers), crates / GOODS[good].every);
}

export function describeGood(good: GoodId, givens: Givens): Phrase {
  const { every, most } = GOODS[good];
  return msg('For every {every, plural, one {crate} other {# crates}}, up to {most}: {effect}', {
    every,
    most,
    effect: describeEffect(cargoEffect(good, every, givens)),
  });
}

/** What is in the warehouse, and then what will be as each ship comes home. */
function cargoBenefit({ crates, voyages }: Ships, good: GoodId, givens: Givens): Benefit[] {
  const { name, every, most } = GOODS[good];
  const coming = voyages
    .filter((voyage) => voyage.good === good)
    .sort((one, other) => homeAt(one) - homeAt(other));
  const grants: Grant[] = [];
  let [held, from] = [crates[good] ?? 0, 0];
  if (held === 0 && coming.length === 0) return [];
  for (const next of [...coming, null]) {
    const until = next ? homeAt(next) : Infinity;
    const counted = Math.min(held - (held % every), most);
    if (counted > 0)
      grants.push({ kind: 'scheduled', from, until, effect: cargoEffect(good, counted, givens) });
    [held, from] = [held + (next?.crates ?? 0), until];
  }
  const source = msg('{good}, from the ships', { good: name });
  return [{ id: `${good}-cargo`, source, kitchen: grants, does: describeGood(good, givens) }];
}
