import { asSentences, msg, type Phrase } from '../../../shared/text/phrase';
import type { FitView, ReasonView } from '../../../shared/weeks/views/week';
import { create } from '../../ui/dom';
import { say } from '../../ui/say';
import './reckoning.css';

/** Why the manager would earn what she would: her sums, and what could be added to them. */
export function createReckoning(fit: FitView): HTMLElement[] {
  const { reasons, wishes } = fit;
  return [
    create('p', 'reckoning__sum', say(describeSum(fit))),
    ...(reasons.length > 0 ? [createReasons(reasons, '')] : []),
    ...(wishes.length > 0 && fit.stars < fit.needed.length
      ? [
          create('p', 'reckoning__sum', say('These would help too:')),
          createReasons(wishes, ' reckoning--wishes'),
        ]
      : []),
  ];
}

function describeSum({ points, reasons, needed: [first = 0, second] }: FitView): Phrase {
  return asSentences(
    reasons.length > 0
      ? msg('What helps and hinders her adds up to {points}.', { points })
      : msg('Nothing helps or hinders her, so her total is 0.'),
    second === undefined
      ? msg('She needs {first} or better for a star, and earns only one at this tier.', { first })
      : msg('She needs {first} or better for one star, and {second} or better for two.', { first, second }),
  );
}

function createReasons(reasons: ReasonView[], modifier: string): HTMLElement {
  const list = create('ul', `reckoning${modifier}`);
  for (const { points, text } of reasons) {
    const row = list.appendChild(create('li', 'reckoning__reason'));
    const signed = points > 0 ? say('+{points}', { points }) : say('−{points}', { points: -points });
    row.append(
      create('strong', `reckoning__points reckoning__points--${points > 0 ? 'up' : 'down'}`, signed),
      ' ',
      say(text),
    );
  }
  return list;
}
