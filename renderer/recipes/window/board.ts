import type { AmountText } from '../../../shared/basics/amount';
import type { ShopWindowView } from '../../../shared/recipes/window/view';
import { create, onPress, part, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { asFraction, showFraction } from '../../ui/numbers';
import { say } from '../../ui/say';
import { sendCommand } from '../../ui/send-command';
import { whenChanged } from '../../ui/when-changed';
import './board.css';
import html from './board.html?raw';
import { lineRow, linesOf, type Line } from './lines';
import { describeCost } from './words';

const FIGURES = ['donutsPerSecond', 'afterANight', 'clickValue'] as const;

/** The chalkboard on the pavement: what the window would do, what the change costs, and the button that makes it. */
export function mountBoard(root: HTMLElement, putBack: () => void): (view: ShopWindowView) => void {
  const board = root.appendChild(stamp(html));
  const cost = part(board, '.board__cost');
  const back = part(board, '.board__back');
  const confirm = part(board, '.board__confirm');
  const bare = part(board, '.board__bare');
  const figures = FIGURES.map((name) => ({
    name,
    show: mountFigure(part(board, `[data-figure="${name}"]`)),
  }));
  const showLines = keyedList<Line>(
    part(board, '.board__lines'),
    ({ id, change }) => `${change} ${id}`,
    lineRow,
  );
  let previewed: ShopWindowView;
  // What is gained and lost comes first.
  const rewind = whenChanged<unknown>(() => part(board, '.board__slate').scrollTo(0, 0));

  onPress(back, putBack);
  onPress(confirm, () =>
    sendCommand({ place: 'recipes', action: { type: 'arrangeWindow', arrangement: previewed.draft.stands } }),
  );

  return (view) => {
    previewed = view;
    const lines = linesOf(view);
    const mustWait = view.cost === 'turn' && view.secondsUntilTurn > 0;
    for (const { name, show } of figures) show(view.draft.figures[name], view.rises[name]);
    showLines(lines);
    rewind(view.draft.stands);
    setShown(bare, view.draft.sets.length === 0 && lines.length <= 2);
    setText(cost, say(describeCost(view)));
    cost.classList.toggle('board__cost--wait', mustWait);
    setEnabled(back, view.cost !== 'unchanged');
    setEnabled(confirm, view.cost !== 'unchanged' && !mustWait);
  };
}

function mountFigure(root: HTMLElement): (figure: AmountText, percent: number) => void {
  const value = create('strong', 'board__value');
  const change = create('span', 'board__change');
  root.appendChild(create('dd', '')).append(value, ' ', change);

  return (figure, percent) => {
    const values = { percent: asFraction(Math.abs(percent), 1) };
    setText(value, showFraction(figure, 1));
    setText(change, percent < 0 ? say('−{percent}%', values) : say('+{percent}%', values));
    setShown(change, Math.abs(percent) >= 0.05);
    change.classList.toggle('board__change--down', percent < 0);
  };
}
