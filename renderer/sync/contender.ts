import type { Figure, Side, SyncQuestion } from '../../shared/sync/question';
import { asAmount, asMoment, msgFor, type Said } from '../../shared/text/phrase';
import { imageUrl } from '../art/drawing';
import { ICONS } from '../art/icons';
import { DONUT_BOXES } from '../art/sync';
import { create, onPress, part, setShown, setText, stamp } from '../ui/dom';
import { keyedList, type Row } from '../ui/keyed-list';
import { say } from '../ui/say';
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
  const element = create('div', 'contender__figure');
  const name = element.appendChild(create('dt', ''));
  const value = element.appendChild(create('dd', 'contender__value'));
  const star = value.appendChild(create('img', 'contender__star'));
  const amount = value.appendChild(create('span', ''));
  star.src = ICONS.star;
  star.alt = say(msgFor('than in the other game', 'More'));
  return {
    element,
    update(figure) {
      const shown = (of: Side) => say(asAmount(figure[of], { decimals: 1 }));
      // A lead too small to show in the figures would only puzzle.
      const isAhead = figure.ahead === side && shown('ours') !== shown('theirs');
      setText(name, figure.name);
      setText(amount, shown(side));
      setShown(star, isAhead);
      element.classList.toggle('contender__figure--ahead', isAhead);
    },
  };
}
