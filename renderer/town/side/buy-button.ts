import { onPress, part, stamp } from '../../ui/dom';
import type { Controls } from '../controls';
import { hangSigns } from '../pictures';
import html from './buy-button.html?raw';

/** Puts Buy first among a panel's buttons. */
export function mountBuyButton(panel: HTMLElement, controls: Controls): void {
  const button = hangSigns(stamp(html));
  onPress(button, () => controls.open('shop'));
  part(panel, '.panel__foot').prepend(button);
}
