import { BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import { onDragFrom } from '../../town/map/pointer';
import { thumbnailUrl } from '../../town/pictures';
import { create, onPress, part, setAttribute, setEnabled, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import type { Controls, Sheet } from '../controls';
import './hand.css';
import html from './hand.html?raw';

/** The buildings of one type that are still to be placed. */
interface Pile {
  type: BuildingType;
  top: number;
  count: number;
  isHeld: boolean;
}

/** The buildings still to be placed, and a line on what to do next. `carry` takes over a drag onto the map. */
export function mountHand(
  parent: HTMLElement,
  controls: Controls,
  carry: (event: PointerEvent) => void,
): (sheet: Sheet) => void {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.hand__${name}`);
  const drawCards = keyedList<Pile>(
    find('cards'),
    ({ type }) => type,
    (first) => {
      let pile = first;
      const element = create('button', 'button hand__card');
      const count = create('span', 'hand__count');
      element.append(
        createPicture('hand__picture', thumbnailUrl(first.type)),
        create('span', '', say(BUILDINGS[first.type].name)),
        count,
      );
      onPress(element, () => controls.hold(pile.top));
      onDragFrom(element, (event) => {
        controls.hold(pile.top);
        carry(event);
      });
      return {
        element,
        update(next) {
          pile = next;
          setAttribute(element, 'aria-pressed', pile.isHeld);
          setShown(count, pile.count > 1);
          setText(count, say('×{count}', { count: pile.count }));
        },
      };
    },
  );
  for (const [name, type] of [
    ['again', 'startAgain'],
    ['best', 'restoreBest'],
  ] as const) {
    onPress(find(name), () => {
      controls.send({ type });
      controls.look({});
    });
  }

  return (sheet) => {
    const { inHand, best, now, isBegun } = sheet;
    drawCards(pilesOf(sheet));
    setShown(find('cards'), inHand.length > 0);
    setText(find('advice'), advise(sheet));
    setEnabled(find('again'), isBegun);
    setEnabled(find('best'), best !== null && (inHand.length > 0 || now.score < best));
  };
}

function pilesOf({ puzzle, inHand, look }: Sheet): Pile[] {
  const piles = new Map<BuildingType, Pile>();
  for (const [piece, { type }] of puzzle.pieces.entries()) {
    if (!inHand.includes(piece)) continue;
    const pile = piles.get(type) ?? { type, top: piece, count: 0, isHeld: false };
    piles.set(type, { ...pile, count: pile.count + 1, isHeld: pile.isHeld || look.piece === piece });
  }
  return [...piles.values()];
}

function advise({ puzzle, inHand, look, now, bench }: Sheet): string {
  if (look.held) return say('Choose a lot for it. Esc puts it down.');
  if (inHand.length > 0)
    return say('Choose a building, and then a lot. The village judges once all are placed.');
  if (now.score >= puzzle.medals.gold) return say('Nobody has found a better plan than this.');
  if (bench.length > 0 && now.buildings.some(({ filled, slots }) => filled < slots))
    return say('There are empty slots, and workers on the bench. Choose a building to see its slots.');
  return say('Drag a building to move it, or choose it to see its score and change its workers.');
}
