import { describeEffects } from '../../../shared/kitchen/words/effects';
import type { Upgrade } from '../../../shared/kitchen/content/upgrade';
import { UPGRADE_BY_ID } from '../../../shared/kitchen/content/upgrades';
import type { UpgradeView } from '../../../shared/kitchen/views/types';
import { imageUrl } from '../../art/drawing';
import { drawUpgrade } from '../../art/kitchen/icons';
import { onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { showBriefly } from '../../ui/numbers';
import { showWhenSeen } from '../../ui/pictures';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { adviceLines, showCost, showPayback, showWait } from './advice';
import type { Send } from '../send';
import './upgrade.css';
import html from './upgrade.html?raw';

export function upgradeNamed(id: string): Upgrade {
  const upgrade = UPGRADE_BY_ID.get(id);
  if (!upgrade) throw new Error(`There is no upgrade "${id}"`);
  return upgrade;
}

/** An upgrade on sale: a tile with its picture, price, wait and payback. */
export function upgradeTile(first: UpgradeView, send: Send): Row<UpgradeView> {
  const { id, name, line, picture, effects, rival } = upgradeNamed(first.id);
  const element = stamp(html);
  const button = part(element, '.upgrade');
  const price = part(element, '.upgrade__price');
  const wait = part(element, '.upgrade__wait');
  const payback = part(element, '.upgrade__payback');
  const best = part(element, '.upgrade__best');
  const facts = [
    say(describeEffects(effects)),
    ...(rival ? [`Rules out ${say(upgradeNamed(rival).name)} until Fred retires.`] : []),
  ];
  let latest = first;

  showWhenSeen(part(element, '.upgrade__picture', HTMLImageElement), () => imageUrl(drawUpgrade(picture)));
  setShown(part(element, '.upgrade__choice'), rival !== undefined);
  onPress(button, () => send({ type: 'buyUpgrade', upgrade: id }));
  attachTip(
    button,
    () => ({ title: say(name), lines: [...facts, ...adviceLines(latest)], aside: say(line) }),
    'bottom',
  );

  return {
    element,
    update(offer) {
      latest = offer;
      const isBest = offer.advice?.best ?? false;
      setText(price, showBriefly(offer.price, { round: offer.affordable ? 'down' : 'up' }));
      setText(wait, offer.affordable ? 'Buy now' : showWait(offer.advice));
      setText(payback, showPayback(offer.advice));
      setEnabled(button, offer.affordable);
      setAttribute(button, 'aria-label', `Buy ${say(name)}: ${showCost(offer)}${isBest ? '. Best buy' : ''}`);
      setShown(best, isBest);
    },
  };
}
