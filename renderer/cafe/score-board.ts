import { formatAmount } from '../../shared/basics/format';
import type { CafeView } from '../../shared/cafe/view';
import { part, setShown, setText, stamp } from '../ui/dom';
import { setFigure } from '../ui/figure';
import './score-board.css';
import html from './score-board.html?raw';
import { mountStars } from './stars';

export function mountScoreBoard(stage: HTMLElement): (view: CafeView) => void {
  const board = stage.appendChild(stamp(html));
  const meter = part(board, '.score-board__meter', HTMLProgressElement);
  const showStars = mountStars(part(board, '.score-board__stars'));
  let shown: string | undefined;

  return ({ shift, menu }) => {
    const tally = shift ?? menu?.receipt;
    const key = [tally?.day, tally?.score, shift?.relaxed].join();
    if (key === shown) return;
    shown = key;
    setShown(part(board, '.score-board__name'), !tally);
    setShown(part(board, '.score-board__shift'), Boolean(tally));
    if (!tally) return;

    const { day, score, stars, starScores } = tally;
    const [start = 0, goal] = [starScores[stars - 1], starScores[stars]];
    setText(part(board, '.score-board__day'), `Day ${day}${shift?.relaxed ? ', relaxed' : ''}`);
    setFigure(part(board, '.score-board__score'), formatAmount(score));
    setText(part(board, '.score-board__goal'), goal ? `Next at ${formatAmount(goal)}` : 'Top marks!');
    showStars(stars);
    meter.value = goal ? (score - start) / (goal - start) : 1;
  };
}
