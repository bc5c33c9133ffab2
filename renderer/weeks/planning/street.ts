import { msg } from '../../../shared/text/phrase';
import type { TierView } from '../../../shared/weeks/view';
import { drawStar } from '../../art/cafe/tokens';
import { imageUrl } from '../../art/drawing';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { showAmount } from '../../ui/numbers';
import { setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { shopfrontUrl } from '../parts/pictures';
import { nameOfTier } from '../parts/rules';
import './street.css';
import html from './street.html?raw';
import { describeBest } from './words';

type Shop = TierView & { isChosen: boolean };

/** The tiers, as a street of ever grander cafés. */
export function mountStreet(street: HTMLElement, choose: (tier: number) => void) {
  const star = imageUrl(drawStar(true));
  const show = keyedList<Shop>(street, ({ tier }) => tier, createShop);

  function createShop({ tier }: Shop) {
    const element = stamp(html);
    setText(part(element, '.street__number'), showAmount(tier));
    part(element, '.street__star', HTMLImageElement).src = star;
    onPress(element, () => choose(tier));
    return {
      element,
      update(shop: Shop) {
        const { open, bestStars, isChosen } = shop;
        const label = msg('{tier}. {best}', { tier: nameOfTier(tier), best: describeBest(shop) });
        element.classList.toggle('street__shop--shut', !open);
        setAttribute(element, 'aria-label', say(label));
        setAttribute(element, 'aria-pressed', isChosen);
        setPicture(part(element, '.street__front', HTMLImageElement), shopfrontUrl(tier, open));
        setShown(part(element, '.street__best'), bestStars !== null);
        setText(part(element, '.street__stars'), showAmount(bestStars ?? 0));
      },
    };
  }

  return (tiers: TierView[], chosen: number) =>
    show(tiers.map((each) => ({ ...each, isChosen: each.tier === chosen })));
}
