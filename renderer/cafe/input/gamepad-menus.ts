import { connectedGamepads, readGamepads } from './gamepad';

const POLL_INTERVAL = 50;
const CONTROLS = 'button, input';

/**
 * Lets a pad work the Café's panels between shifts. A pad sends no events, so it is polled,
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
    if (!button || !document.hasFocus()) return;
    const panel = [...document.querySelectorAll('dialog:modal')].at(-1) ?? root;
    const visible = (selector: string) =>
      [...panel.querySelectorAll<HTMLElement>(selector)].filter((each) => each.checkVisibility());
    const controls = visible(CONTROLS);
    const focused = controls.find((control) => control === document.activeElement);

    if (button === 'back') visible('.button--close')[0]?.click();
    else if (button === 'start') visible('.button--primary')[0]?.click();
    else if (button === 'use' && focused) focused.click();
    else if (
      focused instanceof HTMLInputElement &&
      focused.type === 'range' &&
      (button === 'left' || button === 'right')
    ) {
      focused.stepUp(button === 'left' ? -1 : 1);
      for (const type of ['input', 'change']) focused.dispatchEvent(new Event(type, { bubbles: true }));
    } else {
      const way = button === 'left' || button === 'up' ? -1 : 1;
      const next = focused
        ? controls.at((controls.indexOf(focused) + way) % controls.length)
        : (visible('.button--primary')[0] ?? controls[0]);
      next?.focus({ focusVisible: true });
    }
  }

  for (const type of ['gamepadconnected', 'gamepaddisconnected']) window.addEventListener(type, refresh);
  return (panelShowing) => {
    if (panelShowing === wanted) return;
    wanted = panelShowing;
    refresh();
  };
}
