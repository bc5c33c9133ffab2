import type { CareerView } from '../../../shared/kitchen/views/types';
import { imageUrl } from '../../art/drawing';
import { drawSprinkles } from '../../art/kitchen/office';
import { drawSeaside } from '../../art/kitchen/seaside';
import { part, setText, stamp } from '../../ui/dom';
import { isFredRetired } from '../../ui/fred';
import { keyedList } from '../../ui/keyed-list';
import { asFraction } from '../../ui/numbers';
import { say } from '../../ui/say';
import { whenChanged } from '../../ui/when-changed';
import type { Send } from '../send';
import { perkRow, type PerkView } from './perk';
import './perks.css';
import html from './perks.html?raw';

/** The keepsakes that sprinkles buy. */
export function mountPerks(root: HTMLElement, send: Send): (career: CareerView) => void {
  const page = root.appendChild(stamp(html));
  const seaside = part(page, '.perks__seaside', HTMLImageElement);
  const showSeaside = whenChanged((owned: PerkView['id'][]) => {
    seaside.src = imageUrl(drawSeaside(owned, isFredRetired()));
  });
  const unspent = part(page, '.perks__unspent');
  const bonus = part(page, '.perks__bonus');
  const showPerks = keyedList<PerkView>(
    part(page, '.perks__list'),
    ({ id, locked }) => `${id} ${locked}`,
    (perk) => perkRow(perk, send),
  );
  part(page, '.perks__jar', HTMLImageElement).src = imageUrl(drawSprinkles());

  /** These go last. One bought meanwhile stays put, so that nothing moves under the pointer. */
  let ownedOnOpening: PerkView['id'][] | undefined;

  return ({ retirement }) => {
    const keepsakes = retirement.perks.filter(({ owned }) => owned).map(({ id }) => id);
    const last = (ownedOnOpening ??= keepsakes);
    showSeaside(keepsakes);
    setText(
      unspent,
      say('{count, plural, one {# sprinkle} other {# sprinkles}} to spend.', { count: retirement.unspent }),
    );
    setText(
      bonus,
      say(
        '{sprinkles, plural, one {The # earned so far makes everything ×{factor}, however many you spend.} other {The # earned so far make everything ×{factor}, however many you spend.}}',
        { sprinkles: retirement.sprinkles, factor: asFraction(retirement.bonus) },
      ),
    );
    showPerks(retirement.perks.toSorted((first, second) => last.indexOf(first.id) - last.indexOf(second.id)));
  };
}
