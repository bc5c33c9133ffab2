import type { TownView } from '../../../shared/town/view';
import { onPress, part, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import { attachTip, type Tip } from '../../ui/tip';
import type { Controls } from '../controls';
import { hangSigns } from '../pictures';
import { showSignedBriefly } from '../words';
import html from './undo-button.html?raw';
import { describeTerms, nameChange } from './words';

/** It wears the coins that it would bring or take, and its tip says the rest. */
export function mountUndoButton(parent: HTMLElement, controls: Controls): (view: TownView) => void {
  const button = parent.appendChild(hangSigns(stamp(html)));
  let shown: TownView;
  onPress(button, () => controls.send({ type: 'undo' }));
  // Quick presses are meant, but a held key would run through the whole history, and there is no redo.
  button.addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  });
  attachTip(button, () => tipFor(shown), 'top');

  return (view) => {
    shown = view;
    const coins = view.undo?.coins ?? 0;
    setEnabled(button, view.undo !== null && view.coins + coins >= 0);
    setShown(part(button, '.toolbar__coins'), coins !== 0);
    setText(part(button, '.toolbar__figure'), coins === 0 ? '' : showSignedBriefly(coins));
  };
}

function tipFor({ undo, coins }: TownView): Tip {
  if (!undo) return { lines: [say('There is nothing to undo.')] };
  return {
    title: say('Undo: {change}', { change: nameChange(undo) }),
    lines: describeTerms(undo, coins).map((line) => say(line)),
  };
}
