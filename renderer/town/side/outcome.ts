import { mountTrade } from '../../districts/trade-line';
import { part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { mountFacts } from '../parts/facts';
import { showSigned, toneOf } from '../words';
import { mountExplanation } from './explanation';
import type { Outcome } from './outcomes';
import './outcome.css';
import html from './outcome.html?raw';

/** One account of what a plan would do: a headline, and the figures behind it. */
export function mountOutcome(parent: HTMLElement, kind: 'sure' | 'hoped'): (outcome: Outcome | null) => void {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.outcome__${name}`);
  const drawTotals = mountFacts(find('totals'));
  const drawTrade = mountTrade(find('trade'));
  const drawExplanation = mountExplanation(find('explanation'));
  const drawBuildings = mountFacts(find('buildings'));
  root.classList.toggle('outcome--hoped', kind === 'hoped');

  return (outcome) => {
    setShown(root, outcome !== null);
    const { when = '', gain = 0, totals = [], subject = null, buildings = [] } = outcome ?? {};
    setText(find('when'), when);
    setText(find('gain'), outcome ? showSigned(gain) : '');
    setAttribute(find('gain'), 'class', `outcome__gain outcome__gain--${toneOf(gain) ?? 'plain'}`);
    drawTrade(outcome?.trade ?? null);
    drawTotals(totals);
    drawExplanation(subject);
    drawBuildings(buildings);
  };
}
