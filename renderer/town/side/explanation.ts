import { msgFor, type Said } from '../../../shared/text/phrase';
import type { Explanation } from '../../../shared/town/scoring/explain';
import type { BuildingView } from '../../../shared/town/views/buildings';
import { part, stamp } from '../../ui/dom';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import { mountFacts, type Fact } from '../parts/facts';
import { showSigned, toneOf } from '../words';
import html from './explanation.html?raw';

/** Why a building makes what it does, where it stands or where it would. */
export function mountExplanation(
  parent: HTMLElement,
): (subject: (Said<Explanation> & { building: BuildingView }) | null) => void {
  const root = parent.appendChild(stamp(html));
  const drawBreakdown = mountFacts(part(root, '.explanation__breakdown'));
  const drawEffects = mountFacts(part(root, '.explanation__effects'));
  const drawSupport = mountFacts(part(root, '.explanation__support'));

  return (subject) => {
    const { breakdown = [], effects = [], support = [], limits = [] } = subject ?? {};
    const lines = breakdown.map(({ keyword, label, prestige }, index): Fact =>
      index === 0
        ? { label, value: showAmount(prestige) }
        : { keyword, label, value: showSigned(prestige), tone: toneOf(prestige) },
    );
    if (subject && lines.length > 1)
      lines.push({ label: say('In all, each round'), value: showAmount(subject.building.prestige) });
    drawBreakdown(lines);
    drawEffects(
      effects.map(({ keyword, label, working }) => ({
        keyword,
        label,
        value: say(working ? msgFor('an effect', 'Active') : msgFor('an effect', 'Idle')),
      })),
    );
    drawSupport([...support, ...limits.map((label) => ({ label }))]);
  };
}
