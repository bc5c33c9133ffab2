import type { CafeView } from '../../../shared/cafe/view';
import { msgFor } from '../../../shared/text/phrase';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { setFigure } from '../../ui/figure';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import { mountStars } from '../parts/stars';
import './score-board.css';
import html from './score-board.html?raw';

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

    const { day, score, stars, nextStar, progress } = tally;
    setText(
      part(board, '.score-board__day'),
      shift?.relaxed ? say('Day {day}, relaxed', { day }) : say('Day {day}', { day }),
    );
    setFigure(part(board, '.score-board__score'), showAmount(score));
    setText(
      part(board, '.score-board__goal'),
      nextStar ? say(msgFor('the next star', 'Next at {score}', { score: nextStar })) : say('Top marks!'),
    );
    showStars(stars);
    meter.value = progress;
  };
}
