import { DAY_EVENTS } from '../../../shared/cafe/content/day-events';
import { TWISTS } from '../../../shared/cafe/content/twists';
import { asList, msg, msgFor, withValues } from '../../../shared/text/phrase';
import type { CardView } from '../../../shared/weeks/views/week';
import { create } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { tokenUrl } from '../parts/pictures';
import './pairings.css';

type Pairing = CardView['pairings'][number];

const KINDS = [
  {
    kind: 'helps',
    label: msgFor('before pictures of what a twist goes well with', 'Suits'),
    sentence: msg('Goes well with {names}'),
  },
  {
    kind: 'hinders',
    label: msgFor('before pictures of what a twist clashes with', 'Clashes'),
    sentence: msg('Clashes with {names}'),
  },
] as const;

/** How a twist gets on with those held and with the day's event: a row for the good, and one for the bad. */
export function createPairings(pairings: Pairing[]): HTMLElement[] {
  return KINDS.flatMap(({ kind, label, sentence }) => {
    const others = pairings.filter((pairing) => pairing.kind === kind).map(otherIn);
    if (others.length === 0) return [];
    const names = others.map(({ name }) => name);
    const words = say(withValues(sentence, { names: asList(names, 'and') }));
    const row = create('li', `pairings__row pairings__row--${kind}`);
    const brief = create('span', 'pairings__label', say(label));
    brief.ariaHidden = 'true';
    row.append(
      brief,
      ...others.map(({ id }) => createPicture('pairings__token', tokenUrl(id))),
      create('span', 'pairings__words', words),
    );
    attachTip(row, () => ({ lines: [words] }));
    return [row];
  });
}

function otherIn({ other }: Pairing) {
  return 'twist' in other
    ? { id: other.twist, name: TWISTS[other.twist].name }
    : { id: other.event, name: DAY_EVENTS[other.event].name };
}
