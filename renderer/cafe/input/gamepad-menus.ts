import { topDialog } from '../../ui/dom';
import { connectedGamepads, readGamepads, type Button } from './gamepad';
import { steer, type Way } from './steering';

const POLL_INTERVAL = 50;
const CONTROLS = 'button:not(.nook__spot), input';
const SCROLL_STEP = 120;

/**
 * Lets a pad work the Café's panels, and any dialog over them. A pad sends no events, so it is polled,
 * but only while one is plugged in and a panel is showing. Returns a switch for that.
 */
export function mountGamepadMenus(root: HTMLElement): (panelShowing: boolean) => void {
  let wanted = false;
  let timer: ReturnType<typeof setInterval> | undefined;

  function refresh(): void {
    clearInterval(timer);
    if (wanted && connectedGamepads().length > 0) timer = setInterval(poll, POLL_INTERVAL);
  }

  function poll(): void {
    const [button] = readGamepads().pressed;
    if (button && document.hasFocus()) work(topDialog() ?? root, button);
  }

  for (const type of ['gamepadconnected', 'gamepaddisconnected']) window.addEventListener(type, refresh);
  return (panelShowing) => {
    if (panelShowing === wanted) return;
    wanted = panelShowing;
    refresh();
  };
}

function work(panel: Element, button: Button): void {
  const controls = [...panel.querySelectorAll<HTMLElement>(CONTROLS)].filter(isUsable);
  const focused = controls.find((control) => control === document.activeElement);
  const primary = controls.find((control) => control.matches('.button--primary'));

  if (button === 'back') controls.find((control) => control.matches('.button--close'))?.click();
  else if (button === 'start') primary?.click();
  else if (!focused) (primary ?? controls[0])?.focus({ focusVisible: true });
  else if (button === 'use') focused.click();
  else if (isSlider(focused) && (button === 'left' || button === 'right')) slide(focused, button);
  else move(panel, controls, focused, button);
}

/** A panel that is deaf to the mouse, as the receipt is while it lands, is deaf to the pad too. */
function isUsable(control: HTMLElement): boolean {
  return control.checkVisibility() && getComputedStyle(control).pointerEvents !== 'none';
}

function isSlider(control: HTMLElement): control is HTMLInputElement {
  return control instanceof HTMLInputElement && control.type === 'range';
}

function slide(slider: HTMLInputElement, way: Way): void {
  slider.stepUp(way === 'left' ? -1 : 1);
  for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Past the last control, up and down scroll whatever there is left to read. */
function move(panel: Element, controls: HTMLElement[], focused: HTMLElement, way: Way): void {
  const boxes = controls.map((control) => control.getBoundingClientRect());
  const next = steer(boxes, controls.indexOf(focused), way);
  if (next !== null) return controls[next]?.focus({ focusVisible: true });
  for (const each of panel.querySelectorAll('*')) {
    if (getComputedStyle(each).overflowY === 'auto')
      each.scrollTop += way === 'up' ? -SCROLL_STEP : SCROLL_STEP;
  }
}
