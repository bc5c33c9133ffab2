import { formatCount } from '../../../shared/basics/format';
import { describeEffects } from '../../../shared/kitchen/words/effects';
import { PERKS } from '../../../shared/kitchen/content/perks';
import type { RetirementView } from '../../../shared/kitchen/views/types';
import { imageUrl } from '../../art/drawing';
import { drawPerk } from '../../art/kitchen/office';
import { onPress, part, setAttribute, setEnabled, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import './perk.css';
import html from './perk.html?raw';
import type { Send } from '../send';
import { teaserRow } from '../parts/teaser';

export type PerkView = RetirementView['perks'][number];

export function perkRow({ id, locked }: PerkView, send: Send): Row<PerkView> {
  const { line, price, effects } = PERKS[id];
  const name = say(PERKS[id].name);
  const cost = formatCount(price, 'sprinkle');
  if (locked) {
    const { element, setHint } = teaserRow('A new perk', drawPerk(id));
    return { element, update: () => setHint(cost) };
  }

  const element = stamp(html);
  const buy = part(element, '.perk__buy');
  part(element, '.perk__picture', HTMLImageElement).src = imageUrl(drawPerk(id));
  setText(part(element, '.perk__name'), name);
  setText(part(element, '.perk__effect'), say(describeEffects(effects)));
  setText(part(element, '.perk__line'), `“${say(line)}”`);
  onPress(buy, () => send({ type: 'buyPerk', perk: id }));

  return {
    element,
    update({ owned, affordable }) {
      element.classList.toggle('perk--owned', owned);
      setText(buy, owned ? 'Owned' : cost);
      setAttribute(buy, 'aria-label', owned ? `${name}: owned` : `Buy ${name}: ${cost}`);
      setEnabled(buy, affordable);
    },
  };
}
