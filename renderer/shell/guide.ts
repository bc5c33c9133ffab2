import type { Destination } from '../../shared/game/ready';
import type { GameView } from '../../shared/game/view';
import { msg } from '../../shared/text/phrase';
import { onPress, part, setAttribute, setShown, setText } from '../ui/dom';
import { fredUrl } from '../ui/fred';
import { setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import { sendCommand } from '../ui/send-command';
import './guide.css';
import { medalUrl } from './medals';

const CLASSIC_LINE = msg(
  'Classic: just you, a donut and no limits. Your Career is baking on next door, in Settings.',
);
const ALL_DONE_LINE = msg(
  'You have done everything there is to do here. I could not be prouder, or more asleep.',
);

/** The strip along the foot: Fred's hint if he has one, and otherwise the next goal. */
export function mountGuide(
  root: HTMLElement,
  leadTo: (destination: Destination) => void,
): (view: GameView) => void {
  const picture = part(root, '.guide__picture', HTMLImageElement);
  const text = part(root, '.guide__text');
  const progress = part(root, '.guide__progress');
  const dismiss = part(root, '.guide__dismiss');
  const lead = part(root, '.guide__lead');
  let shown: GameView['hint'] = null;

  onPress(lead, () => shown?.leadsTo && leadTo(shown.leadsTo));
  onPress(dismiss, () => {
    if (shown) sendCommand({ place: 'game', action: { type: 'dismissHint', id: shown.id } });
  });

  return (view) => {
    const { hint, totals } = view;
    const goal = hint ? null : view.goal;
    shown = hint;
    setShown(lead, hint?.leadsTo !== undefined);
    setShown(dismiss, hint !== null);
    setShown(progress, goal !== null && goal.goal > 1);
    setPicture(picture, goal ? medalUrl(goal) : fredUrl());
    if (!goal) return setText(text, say(hint?.text ?? (totals.career ? ALL_DONE_LINE : CLASSIC_LINE)));
    setText(text, say('Next goal: {goal}', { goal: goal.description }));
    setAttribute(progress, 'value', (goal.progress / goal.goal).toFixed(2));
  };
}
