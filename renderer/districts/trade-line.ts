import type { Trade } from '../../shared/districts/view';
import { mountFacts } from '../town/parts/facts';
import { part, setAttribute, setShown, setText, stamp } from '../ui/dom';
import { showSpeed, toneOfSpeed, tradeFacts } from './trade';
import './trade-line.css';
import html from './trade-line.html?raw';

/** The Kitchen's side of a preview. `parent` is hidden while there is none. */
export function mountTrade(parent: HTMLElement): (trade: Trade | null) => void {
  const root = parent.appendChild(stamp(html));
  const speed = part(root, '.trade-line__speed');
  const drawFacts = mountFacts(part(root, '.trade-line__facts'));

  return (trade) => {
    setShown(parent, trade !== null);
    if (!trade) return;
    setText(speed, showSpeed(trade.kitchenPercent));
    setAttribute(speed, 'data-tone', toneOfSpeed(trade.kitchenPercent) ?? null);
    drawFacts(tradeFacts(trade));
  };
}
