import type { Figure, Side, SyncQuestion } from '../../shared/sync/question';
import { asAmount, asMoment, type Said } from '../../shared/text/phrase';
import { imageUrl } from '../art/drawing';
import { ICONS } from '../art/icons';
import { DONUT_BOXES } from '../art/sync';
import { onPress, part, setShown, setText, stamp } from '../ui/dom';
import { keyedList, type Row } from '../ui/keyed-list';
import { say } from '../ui/say';
import figureHtml from './contender-figure.html?raw';
import './contender.css';
import html from './contender.html?raw';

/** One of the two games in the question. */
export function mountContender(
  parent: HTMLElement,
  side: Side,
  onKeep: () => void,
): (question: Said<SyncQuestion>) => void {
  const root = parent.appendChild(stamp(html));
  root.classList.toggle('contender--theirs', side === 'theirs');
  part(root, '.contender__picture', HTMLImageElement).src = imageUrl(DONUT_BOXES[side]);
  const keep = part(root, '.contender__keep');
  setText(keep, side === 'ours' ? say('Keep this computer’s game') : say('Take the other computer’s game'));
  onPress(keep, onKeep);
  const updateFigures = keyedList<Said<Figure>>(
    part(root, '.contender__figures'),
    ({ name }) => name,
    () => figureRow(side),
  );

  return ({ [side]: { computer, town, playedAt }, figures }) => {
    setText(
      part(root, '.contender__computer'),
      side === 'ours' ? say('This computer') : (computer ?? say('Another computer')),
    );
    setText(part(root, '.contender__town'), town);
    setText(
      part(root, '.contender__played'),
      playedAt === null ? '' : say('Last played {time}', { time: asMoment(playedAt) }),
    );
    updateFigures(figures);
  };
}

function figureRow(side: Side): Row<Said<Figure>> {
  const element = stamp(figureHtml);
  const star = part(element, '.contender__star', HTMLImageElement);
  star.src = ICONS.star;
  return {
    element,
    update(figure) {
      const shown = (of: Side) => say(asAmount(figure[of], { decimals: 1 }));
      // A lead too small to show in the figures would only puzzle.
      const isAhead = figure.ahead === side && shown('ours') !== shown('theirs');
      setText(part(element, '.contender__name'), figure.name);
      setText(part(element, '.contender__amount'), shown(side));
      setShown(star, isAhead);
      element.classList.toggle('contender__figure--ahead', isAhead);
    },
  };
}
