import { isTextField } from './dom';
import { isWaitingOn } from './working';

/**
 * One press does one thing. A first press often changes what lies under the pointer or holds the focus,
 * so its echo is stopped here, before any block hears of it: the rest of a double click, a key's
 * auto-repeat, or a press of a button whose request is still unanswered.
 * A control that is rightly pressed fast says so with `data-rapid`.
 */

const CONTROLS = 'button, a, label, input, textarea, dialog, [role="gridcell"], [data-rapid]';

/** The control on which the latest run of clicks began. */
let firstClicked: Element | null = null;
let pointerIsEchoing = false;
/** Where each key went down, by its code. */
const firstStruck = new Map<string, EventTarget | null>();

export function guardPresses(): void {
  window.addEventListener('pointerdown', () => (pointerIsEchoing = false), { capture: true });
  stopWhen('mousedown', isStrayMouseDown);
  stopWhen('click', isSpareClick);
  stopWhen('keydown', isSpareRepeat);
  window.addEventListener('keydown', keepForInputMethod, { capture: true });
}

/** For a block that follows pointer events, which carry no count of clicks. It is known just after `pointerdown`. */
export function isEcho(): boolean {
  return pointerIsEchoing;
}

export function isRapid(control: Element | null): boolean {
  return control?.hasAttribute('data-rapid') ?? false;
}

function stopWhen<Type extends keyof WindowEventMap>(
  type: Type,
  isUnmeant: (event: WindowEventMap[Type]) => boolean,
): void {
  const judge = (event: WindowEventMap[Type]) => {
    if (!isUnmeant(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  window.addEventListener(type, judge, { capture: true });
}

/** While a word is being composed, Enter, Esc and the arrows choose among its spellings. No block hears of them. */
function keepForInputMethod(event: KeyboardEvent): void {
  if (event.isComposing || event.key === 'Process') event.stopImmediatePropagation();
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** On another control it would take the focus. On the same one it may be selecting a word or dragging a slider. */
function isStrayMouseDown(event: MouseEvent): boolean {
  const control = controlOf(event);
  if (event.detail < 2 || !firstClicked) firstClicked = control;
  const hasStrayed = control !== firstClicked;
  pointerIsEchoing = hasStrayed || (event.detail > 1 && !isRapid(control));
  return hasStrayed;
}

function isSpareClick(event: MouseEvent): boolean {
  const control = controlOf(event);
  if (isRapid(control)) return event.detail > 1 && control !== firstClicked;
  return event.detail > 1 || (control instanceof HTMLButtonElement && isWaitingOn(control));
}

/** Keys that only move about, such as Tab and the arrows, repeat as they do anywhere. */
function isSpareRepeat(event: KeyboardEvent): boolean {
  const { key, code, target, repeat } = event;
  if (!repeat) {
    firstStruck.set(code, target);
    return false;
  }
  if (key === 'Escape') return true;
  const hasStrayed = target !== firstStruck.get(code);
  if (key === 'Enter')
    return hasStrayed || !(isRapid(controlOf(event)) || target instanceof HTMLTextAreaElement);
  // Space presses a button only as it is let go, so where it went down its repeats just type or scroll.
  return hasStrayed && (key === ' ' || (key !== 'Tab' && isTextField(target)));
}
