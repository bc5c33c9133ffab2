import { msg, type Phrase } from '../../shared/text/phrase';
import { WAGERS } from '../../shared/wagers/content/wagers';
import type { ShedView } from '../../shared/wagers/view';
import { imageUrl } from '../art/drawing';
import { drawDoodle } from '../art/wagers/doodle';
import { confirm } from '../ui/confirm';
import { onPress, part, setEnabled, setShown, setText, stamp } from '../ui/dom';
import { setFigure } from '../ui/figure';
import { keyedList } from '../ui/keyed-list';
import { setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import { act } from './act';
import './notepad.css';
import html from './notepad.html?raw';
import { createOrderLine, type LineShown } from './order-line';
import { medalUrl } from './pictures';
import { asShedTime } from './times';

const DONE_LINES_SHOWN = 2;
const NEXT_STEPS: Record<ShedView['phase'], Phrase> = {
  planning: msg('Start the clock'),
  running: msg('Begin again'),
  won: msg('Have Fred pay up'),
};

/** The list, what will come of it, and the one button that moves the wager on. */
export function mountNotepad(root: HTMLElement): (shed: ShedView) => void {
  const element = root.appendChild(stamp(html));
  const find = (name: string) => part(element, `.notepad__${name}`);
  const showLines = keyedList<LineShown>(find('lines'), ({ index }) => index, createOrderLine);
  let latest: ShedView | undefined;
  setPicture(part(element, '.notepad__doodle', HTMLImageElement), imageUrl(drawDoodle()));
  onPress(find('clear'), () => void clear());
  onPress(find('next'), () => latest && void moveOn(latest));

  return (shed) => {
    const { wager, phase, lines, winsAt } = shed;
    const hadLines = latest?.lines.length ?? Infinity;
    const hadFocus = find('lines').contains(document.activeElement);
    latest = shed;
    const first = lines.find(({ done }) => !done);
    const from = phase === 'won' ? 0 : (first?.index ?? lines.length) - DONE_LINES_SHOWN;
    showLines(
      lines
        .slice(Math.max(0, from))
        .map((line) => ({ ...line, done: line.done || phase === 'won', isFirst: line === first })),
    );
    if (hadFocus && !element.contains(document.activeElement)) find('next').focus();
    if (lines.length > hadLines) find('lines').lastElementChild?.scrollIntoView({ block: 'nearest' });
    setShown(find('empty'), lines.length === 0);
    setEnabled(find('clear'), first !== undefined && phase !== 'won');

    const par = WAGERS[wager].par / 1000;
    const time = asShedTime(winsAt);
    setText(
      find('time'),
      phase === 'won' ? say('Won in {time}', { time }) : say('Winning time: {time}', { time }),
    );
    const values = { par: asShedTime(par) };
    setText(
      find('par'),
      winsAt <= par
        ? say('That is within the par of {par}.', values)
        : say('A medal needs {par}. A slower win still takes the prize.', values),
    );
    setPicture(part(element, '.notepad__medal', HTMLImageElement), medalUrl(wager));
    find('forecast').classList.toggle('notepad__forecast--par', winsAt <= par);
    setFigure(
      find('clock'),
      phase === 'running' ? say('Clock: {time}', { time: asShedTime(shed.clock) }) : '',
    );
    setText(find('next'), say(NEXT_STEPS[phase]));
    find('next').toggleAttribute('autofocus', phase === 'won');
    find('next').classList.toggle('button--primary', phase !== 'running');
  };
}

async function clear(): Promise<void> {
  const question = say('Every line that is still to be bought will be struck out.');
  if (await confirm(say('Clear the list?'), question, say('Clear it'))) act({ type: 'clearList' });
}

async function moveOn({ wager, phase }: ShedView): Promise<void> {
  if (phase === 'planning') return act({ type: 'startClock' });
  if (phase === 'won') return act({ type: 'settle' });
  const question = say('The shed is emptied and the clock goes back to nothing. Your list is kept.');
  if (await confirm(say('Begin this wager again?'), question, say('Begin again')))
    act({ type: 'takeOn', wager });
}
