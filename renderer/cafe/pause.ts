import { formatCount } from '../../shared/basics/format';
import type { CafeAction } from '../../shared/cafe/actions';
import type { CafeView } from '../../shared/cafe/view';
import { imageUrl } from '../art/drawing';
import { drawFredFace } from '../art/fred';
import { confirm } from '../ui/confirm';
import { onPress, part, setText, stamp } from '../ui/dom';
import { onEscape, showPanel } from './panel';
import './pause.css';
import html from './pause.html?raw';
import { clockTime } from './wall-clock';

export function mountPause(
  cafe: HTMLElement,
  send: (action: CafeAction) => void,
  openOptions: () => void,
): (view: CafeView) => void {
  const panel = cafe.appendChild(stamp(html));
  const resumeButton = part(panel, '.pause__resume');
  const resume = () => send({ type: 'resume' });
  part(panel, '.pause__fred', HTMLImageElement).src = imageUrl(drawFredFace('asleep'));

  async function abandon(): Promise<void> {
    const question = 'A shift that stops before 3:00 pm pays nothing, and is no round for the Town.';
    if (await confirm('Abandon this shift?', question, 'Yes, abandon it')) send({ type: 'abandonShift' });
  }

  onPress(resumeButton, resume);
  onPress(part(panel, '.button--close'), resume);
  onEscape(panel, resume);
  onPress(part(panel, '.pause__options'), openOptions);
  onPress(part(panel, '.pause__abandon'), () => void abandon());

  return ({ shift }) => {
    // In a small window, the panel covers the score board and the clock.
    if (shift?.paused)
      setText(
        part(panel, '.pause__standing'),
        `${formatCount(shift.score, 'point')} at ${clockTime(shift.minute)}`,
      );
    showPanel(panel, shift?.paused === true, resumeButton);
  };
}
