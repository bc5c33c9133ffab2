import type { Point } from '../../../shared/cafe/content/room';

/** By `code`, which names a key's position: WASD is ZQSD on a French keyboard. */
const DIRECTIONS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
};
const WALKING_KEYS = Object.values(DIRECTIONS).flat();
const USING_KEYS = ['Space', 'Enter', 'NumpadEnter'];

/** Listens while `floor` has the focus. Returns a function that reads which way the keys point. */
export function watchKeyboard(floor: HTMLElement, onUse: () => void): () => Point {
  const held = new Set<string>();
  // A tap can come and go between two frames, and should still take a step.
  const tapped = new Set<string>();

  floor.addEventListener('keydown', (event) => {
    const { code, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || ![...WALKING_KEYS, ...USING_KEYS].includes(code)) return;
    event.preventDefault();
    if (WALKING_KEYS.includes(code)) for (const keys of [held, tapped]) keys.add(code);
    else if (!repeat) onUse();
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
    const push = (codes: string[]) => Number(codes.some((code) => held.has(code) || tapped.has(code)));
    const heading = {
      x: push(DIRECTIONS.right) - push(DIRECTIONS.left),
      y: push(DIRECTIONS.down) - push(DIRECTIONS.up),
    };
    tapped.clear();
    return heading;
  };
}
