import type { Phrase } from '../../../shared/text/phrase';
import { create, onPress, part, setAttribute, setEnabled, setText, stamp } from '../../ui/dom';
import { keyedList, type Row } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import './verdict.css';
import html from './verdict.html?raw';
import { asChange, asTimes, signOf } from './words';

interface Line {
  label: Phrase;
  /** Each is null where there is nothing to put a figure on. */
  standing: number | null;
  tried: number | null;
}

interface Verdict {
  lines: Line[];
  isChanged: boolean;
  mayConfirm: boolean;
}

/** What an arrangement being tried out comes to, against the one that stands. */
export function mountVerdict(root: HTMLElement, { confirm, undo }: Record<'confirm' | 'undo', () => void>) {
  const element = root.appendChild(stamp(html));
  const showLines = keyedList<Line>(part(element, '.verdict__lines'), ({ label }) => say(label), createLine);
  onPress(part(element, '.verdict__confirm'), confirm);
  onPress(part(element, '.verdict__undo'), undo);

  return ({ lines, isChanged, mayConfirm }: Verdict): void => {
    showLines(isChanged ? lines : lines.map((line) => ({ ...line, standing: null })));
    setEnabled(part(element, '.verdict__confirm'), mayConfirm);
    setEnabled(part(element, '.verdict__undo'), isChanged);
  };
}

function createLine({ label }: Line): Row<Line> {
  const element = create('div', 'verdict__line');
  const [figure, change] = [create('dd', 'verdict__figure'), create('dd', 'verdict__change')];
  element.append(create('dt', 'verdict__label', say(label)), figure, change);
  return {
    element,
    update({ standing, tried }) {
      const difference = standing === null || tried === null ? null : tried / standing - 1;
      setText(figure, tried === null ? '–' : say(asTimes(tried)));
      setText(change, difference === null ? '' : say(asChange(difference)));
      setAttribute(change, 'data-sign', difference === null ? null : signOf(difference));
    },
  };
}
