import { MEDALS, type Medal } from '../../../shared/commissions/content/rewards';
import { describeGoal } from '../../../shared/commissions/words/goals';
import { showSigned, toneOf } from '../../town/words';
import { create, motionAllowed, part, setAttribute, setText, stamp } from '../../ui/dom';
import { showAmount } from '../../ui/numbers';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import type { Sheet } from '../controls';
import { medalUrl } from '../pictures';
import { MEDAL_NAMES } from '../words';
import './tally.css';
import html from './tally.html?raw';

const PINNED_ON = { scale: [3, 0.85, 1.15, 1], rotate: ['-30deg', '8deg', '-4deg', '0deg'] };

/** The figure that the village judges by, and how far it is along the way to each medal. */
export function mountTally(parent: HTMLElement) {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.tally__${name}`);
  const steps = MEDALS.map((medal) => {
    const step = find('medals').appendChild(create('li', 'tally__step'));
    const [meter, target] = [create('progress', 'meter meter--gold tally__meter'), create('strong', '')];
    const picture = createPicture('tally__medal', medalUrl(medal));
    meter.ariaHidden = 'true';
    step.append(meter, picture, target);
    return { medal, step, meter, picture, target };
  });

  return {
    update({ puzzle, now, preview, medals }: Sheet): void {
      const change = preview ? preview.score - now.score : 0;
      setText(find('label'), say(describeGoal(puzzle.goal).figure));
      setText(find('figure'), showAmount(now.score));
      setText(find('change'), preview ? showSigned(change) : '');
      setAttribute(find('change'), 'class', `tally__change tally__change--${toneOf(change) ?? 'plain'}`);
      let from = 0;
      for (const [index, { medal, step, meter, picture, target }] of steps.entries()) {
        const to = puzzle.medals[medal];
        const values = { medal: MEDAL_NAMES[medal] };
        meter.value = ((preview ?? now).score - from) / (to - from);
        picture.alt = index < medals ? say('{medal}, won', values) : say('{medal}, not yet won', values);
        step.classList.toggle('tally__step--unwon', index >= medals);
        setText(target, showAmount(to));
        from = to;
      }
    },
    celebrate(medal: Medal): void {
      if (motionAllowed())
        steps[MEDALS.indexOf(medal)]?.picture.animate(PINNED_ON, { duration: 700, easing: 'ease-out' });
    },
  };
}
