import type { Explanation } from '../../../shared/town/scoring/explain';
import type { BuildingView } from '../../../shared/town/views/buildings';
import { part, stamp } from '../../ui/dom';
import { showAmount } from '../../ui/numbers';
import { mountFacts, type Fact } from '../parts/facts';
import { signed, toneOf } from '../words';
import html from './reckoning.html?raw';

/** Why a building makes what it does, where it stands or where it would. */
export function mountReckoning(
  parent: HTMLElement,
): (subject: (Explanation & { building: BuildingView }) | null) => void {
  const root = parent.appendChild(stamp(html));
  const drawBreakdown = mountFacts(part(root, '.reckoning__breakdown'));
  const drawEffects = mountFacts(part(root, '.reckoning__effects'));
  const drawSupport = mountFacts(part(root, '.reckoning__support'));

  return (subject) => {
    const { breakdown = [], effects = [], support = [] } = subject ?? {};
    const lines = breakdown.map(({ keyword, label, prestige }, index): Fact =>
      index === 0
        ? { label, value: showAmount(prestige) }
        : { keyword, label, value: signed(prestige), tone: toneOf(prestige) },
    );
    if (subject && lines.length > 1)
      lines.push({ label: 'In all, each round', value: showAmount(subject.building.prestige) });
    drawBreakdown(lines);
    drawEffects(
      effects.map(({ keyword, headline, detail, working }) => ({
        keyword,
        label: `${headline} ${detail}`,
        value: working ? 'Active' : 'Idle',
      })),
    );
    drawSupport(support);
  };
}
