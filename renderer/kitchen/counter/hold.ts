import { onShortcut } from '../../ui/shortcuts';

const FIRST_REPEAT_MS = 450;
const REPEAT_MS = 125;

/**
 * Calls `act` as the button goes down, by pointer, Enter, Space or its letter, and again while it is held.
 * The pace is our own, so that no keyboard's repeat rate is worth more than another's.
 */
export function onHold(button: HTMLElement, letter: string, act: (pointer?: PointerEvent) => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Only this letting go ends the hold, so that one hand can bake while the other shops. */
  let holder: PointerEvent | KeyboardEvent | undefined;

  function hold(event: PointerEvent | KeyboardEvent): void {
    holder = event;
    press(FIRST_REPEAT_MS);
  }

  function press(nextIn: number): void {
    clearTimeout(timer);
    if (!holder || !button.checkVisibility()) return;
    act(holder instanceof PointerEvent ? holder : undefined);
    timer = setTimeout(() => press(REPEAT_MS), nextIn);
  }

  button.addEventListener('pointerdown', (event) => {
    if (event.button === 0) hold(event);
  });
  button.addEventListener('pointermove', (event) => {
    if (holder instanceof PointerEvent) holder = event;
  });
  for (const type of ['pointerup', 'pointerleave']) {
    button.addEventListener(type, () => {
      if (holder instanceof PointerEvent) holder = undefined;
    });
  }

  onShortcut(letter, button, hold);
  button.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) hold(event);
  });
  window.addEventListener('keyup', ({ code, key }) => {
    // A Mac reports no release for a key let go while Cmd is down.
    if (holder instanceof KeyboardEvent && (holder.code === code || key === 'Meta')) holder = undefined;
  });
  window.addEventListener('blur', () => (holder = undefined));

  // A screen reader sends a click with no press before it.
  button.addEventListener('click', ({ detail }) => {
    if (detail === 0) act();
  });
}
