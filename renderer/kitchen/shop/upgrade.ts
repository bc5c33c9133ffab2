import type { UpgradeView } from '../../../shared/kitchen/views/types';
import { describeEffects } from '../../../shared/kitchen/words/effects';
import { drawUpgrade } from '../../art/kitchen/icons';
import { onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import type { Row } from '../../ui/keyed-list';
import { showBriefly } from '../../ui/numbers';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { mountMiniature } from '../painting/miniature';
import { upgradeNamed } from '../parts/upgrade-named';
import type { Send } from '../send';
import { adviceLines, asCost, showPayback, showWait } from './advice';
import './upgrade.css';
import html from './upgrade.html?raw';

/** An upgrade on sale: a tile with its picture, price, wait and payback. */
export function upgradeTile(first: UpgradeView, send: Send): Row<UpgradeView> {
  const { id, name, line, picture, effects } = upgradeNamed(first.id);
  const element = stamp(html);
  const button = part(element, '.upgrade');
  const price = part(element, '.upgrade__price');
  const wait = part(element, '.upgrade__wait');
  const payback = part(element, '.upgrade__payback');
  const best = part(element, '.upgrade__best');
  let latest = first;

  mountMiniature(part(element, '.upgrade__picture', HTMLImageElement))(() => drawUpgrade(picture));
  onPress(button, () => send({ type: 'buyUpgrade', upgrade: id }));
  attachTip(
    button,
    () => ({
      title: say(name),
      lines: [describeEffects(effects), ...adviceLines(latest)].map((fact) => say(fact)),
      aside: say(line),
    }),
    'bottom',
  );

  return {
    element,
    update(offer) {
      latest = offer;
      const isBest = offer.advice?.best ?? false;
      setText(price, showBriefly(offer.price, { round: offer.affordable ? 'down' : 'up' }));
      setText(wait, offer.affordable ? say('Buy now') : showWait(offer.advice));
      setText(payback, showPayback(offer.advice));
      setEnabled(button, offer.affordable);
      const values = { name, cost: asCost(offer) };
      setAttribute(
        button,
        'aria-label',
        isBest ? say('Buy {name}: {cost}. Best buy', values) : say('Buy {name}: {cost}', values),
      );
      setShown(best, isBest);
    },
  };
}
