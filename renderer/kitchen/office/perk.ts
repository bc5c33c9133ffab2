import { PERKS } from '../../../shared/kitchen/content/perks';
import type { RetirementView } from '../../../shared/kitchen/views/types';
import { describeEffects } from '../../../shared/kitchen/words/effects';
import { msg, msgFor } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import { drawPerk } from '../../art/kitchen/office';
import { onPress, part, setAttribute, setEnabled, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { teaserRow } from '../parts/teaser';
import { asQuotation } from '../parts/wording';
import type { Send } from '../send';
import './perk.css';
import html from './perk.html?raw';

export type PerkView = RetirementView['perks'][number];

export function perkRow({ id, locked }: PerkView, send: Send): Row<PerkView> {
  const { name, line, price, effects } = PERKS[id];
  const cost = msg('{count, plural, one {# sprinkle} other {# sprinkles}}', { count: price });
  if (locked) {
    const { element, setHint } = teaserRow(msg('A new perk'), drawPerk(id));
    return { element, update: () => setHint(cost) };
  }

  const element = stamp(html);
  const buy = part(element, '.perk__buy');
  part(element, '.perk__picture', HTMLImageElement).src = imageUrl(drawPerk(id));
  setText(part(element, '.perk__name'), say(name));
  setText(part(element, '.perk__effect'), say(describeEffects(effects)));
  setText(part(element, '.perk__line'), say(asQuotation(line)));
  onPress(buy, () => send({ type: 'buyPerk', perk: id }));

  return {
    element,
    update({ owned, affordable }) {
      element.classList.toggle('perk--owned', owned);
      setText(buy, say(owned ? msgFor('a perk', 'Owned') : cost));
      setAttribute(
        buy,
        'aria-label',
        owned ? say('{name}: owned', { name }) : say('Buy {name}: {cost}', { name, cost }),
      );
      setEnabled(buy, affordable);
    },
  };
}
