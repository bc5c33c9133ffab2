import type { CafeView } from '../../../shared/cafe/view';
import { msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { WEEKDAYS } from '../../../shared/weeks/content/weekdays';
import { motionAllowed, part, setShown, setText, stamp } from '../../ui/dom';
import { setFigure } from '../../ui/figure';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';
import { mountStars } from '../parts/stars';
import './score-board.css';
import html from './score-board.html?raw';

export function mountScoreBoard(stage: HTMLElement): (view: CafeView) => void {
  const board = stage.appendChild(stamp(html));
  const meter = part(board, '.score-board__meter', HTMLProgressElement);
  const chain = part(board, '.score-board__chain');
  const showStars = mountStars(part(board, '.score-board__stars'));
  let shown: string | undefined;
  let linksShown = 0;

  return ({ terms, shift, menu }) => {
    const tally = shift ?? menu?.receipt;
    const weekday = (terms ?? menu?.receipt?.terms)?.weekday;
    const links = shift?.chain ?? 0;
    const key = [tally?.day, weekday, tally?.score, links, shift?.relaxed].join();
    if (key === shown) return;
    shown = key;
    setShown(part(board, '.score-board__name'), !tally);
    setShown(part(board, '.score-board__shift'), Boolean(tally));
    setShown(chain, links > 0);
    setText(chain, say(msgFor('dishes served at the top score', 'Chain of {links}', { links })));
    if (links > linksShown && motionAllowed()) chain.animate({ scale: [1, 1.25, 1] }, 260);
    linksShown = links;
    if (!tally) return;

    const { day, score, stars, nextStar, progress } = tally;
    setText(part(board, '.score-board__day'), say(nameOfDay(day, weekday, shift?.relaxed ?? false)));
    setFigure(part(board, '.score-board__score'), showAmount(score));
    setText(
      part(board, '.score-board__goal'),
      nextStar ? say(msgFor('the next star', 'Next at {score}', { score: nextStar })) : say('Top marks!'),
    );
    showStars(stars);
    meter.value = progress;
  };
}

function nameOfDay(day: number, inWeek: number | undefined, relaxed: boolean): Phrase {
  const weekday = inWeek !== undefined && WEEKDAYS[inWeek];
  if (weekday) return relaxed ? msg('{weekday}, relaxed', { weekday }) : weekday;
  return relaxed ? msg('Day {day}, relaxed', { day }) : msg('Day {day}', { day });
}
