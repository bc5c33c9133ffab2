import { onShortcut } from './shortcut';

const FIRST_REPEAT_MS = 450;
const REPEAT_MS = 125;

/**
 * Calls `act` as the button goes down, by pointer, Enter, Space or its letter, and again while it is held.
 * The pace is our own, so that no keyboard's repeat rate is worth more than another's.
 */
export function onHold(button: HTMLElement, letter: string, act: (pointer?: PointerEvent) => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pointer: PointerEvent | undefined;

  function press(nextIn: number): void {
    release();
    if (!button.checkVisibility()) return;
    act(pointer);
    timer = setTimeout(() => press(REPEAT_MS), nextIn);
  }

  function pressByKey(): void {
    pointer = undefined;
    press(FIRST_REPEAT_MS);
  }

  function release(): void {
    clearTimeout(timer);
  }

  button.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    pointer = event;
    press(FIRST_REPEAT_MS);
  });
  button.addEventListener('pointermove', (event) => (pointer &&= event));
  onShortcut(letter, button, pressByKey);
  button.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) pressByKey();
  });
  // A screen reader sends a click with no press before it.
  button.addEventListener('click', ({ detail }) => {
    if (detail === 0) act();
  });

  button.addEventListener('pointerleave', () => pointer && release());
  for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur']) window.addEventListener(type, release);
}
