import type { Point } from '../../../shared/cafe/content/room';
import { nameOfKey, positionOfKey } from '../../ui/key-names';
import { isForTheGame } from '../../ui/shortcuts';

type Direction = 'left' | 'right' | 'up' | 'down';

const DIRECTIONS: Record<string, Direction | undefined> = {
  arrowleft: 'left',
  arrowright: 'right',
  arrowup: 'up',
  arrowdown: 'down',
  a: 'left',
  d: 'right',
  w: 'up',
  s: 'down',
};
const USING_KEYS = [' ', 'enter'];

/** Listens while `floor` has the focus. Returns a function that reads which way the keys point. */
export function watchKeyboard(floor: HTMLElement, onUse: () => void): () => Point {
  /** By the code of each key that is down. */
  const held = new Map<string, Direction>();
  // A tap can come and go between two frames, and should still take a step.
  const tapped = new Set<Direction>();

  floor.addEventListener('keydown', (event) => {
    if (!isForTheGame(event)) return;
    const name = nameOfKey(event);
    // WASD is a shape under the hand, which is ZQSD on a French keyboard, so its place comes before its letters.
    const direction = DIRECTIONS[positionOfKey(event)] ?? DIRECTIONS[name];
    if (!direction && !USING_KEYS.includes(name)) return;
    event.preventDefault();
    if (direction) {
      held.set(event.code, direction);
      tapped.add(direction);
    } else if (!event.repeat) onUse();
  });
  floor.addEventListener('keyup', ({ code, key }) => {
    // On a Mac, keys let go while Cmd is down send no keyup of their own.
    if (key === 'Meta') held.clear();
    held.delete(code);
  });
  floor.addEventListener('blur', () => {
    held.clear();
    tapped.clear();
  });

  return () => {
    const pushed = new Set([...held.values(), ...tapped]);
    const push = (direction: Direction) => Number(pushed.has(direction));
    tapped.clear();
    return { x: push('right') - push('left'), y: push('down') - push('up') };
  };
}
