import type { UpgradeView } from '../../../shared/kitchen/views/types';
import { describeEffects } from '../../../shared/kitchen/words/effects';
import { imageUrl } from '../../art/drawing';
import { drawUpgrade } from '../../art/kitchen/icons';
import { onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import { upgradeNamed } from '../parts/upgrade-named';
import { asQuotation } from '../parts/wording';
import { asCost, showWait, summarise } from './advice';
import './fork-card.css';
import html from './fork-card.html?raw';

/** One side of a fork: all that an upgrade's tip would say, in plain sight. */
export function forkCard(id: string, choose: () => void): Row<UpgradeView> {
  const { name, line, picture, effects } = upgradeNamed(id);
  const element = stamp(html);
  const find = (what: string) => part(element, `.fork-card__${what}`);
  const buy = find('buy');

  part(element, '.fork-card__picture', HTMLImageElement).src = imageUrl(drawUpgrade(picture));
  setText(find('name'), say(name));
  setText(find('effect'), say(describeEffects(effects)));
  setText(find('line'), say(asQuotation(line)));
  setAttribute(buy, 'aria-description', say(describeEffects(effects)));
  onPress(buy, choose);

  return {
    element,
    update(offer) {
      const { advice, affordable } = offer;
      const cost = asCost(offer);
      setShown(find('best'), advice?.best ?? false);
      setText(find('advice'), advice ? say(summarise(advice)) : '');
      setText(find('price'), affordable ? say('Buy for {cost}', { cost }) : say(cost));
      setText(find('wait'), showWait(advice));
      setAttribute(buy, 'aria-label', say('Buy {name}: {cost}', { name, cost }));
      setEnabled(buy, affordable);
    },
  };
}
