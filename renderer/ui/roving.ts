/** Which way along a list each arrow key goes. */
export const ARROW_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};
const STEPS: typeof ARROW_STEPS = { ...ARROW_STEPS, Home: -Infinity, End: Infinity };

/** Makes the buttons that match `selector` one stop for Tab, which the arrow keys move among. */
export function roveAmong(root: HTMLElement, selector: string) {
  const all = () => [...root.querySelectorAll<HTMLElement>(selector)];
  const shown = () => all().filter((button) => !button.closest('[hidden]'));
  const stop = () => shown().find(({ tabIndex }) => tabIndex === 0) ?? shown()[0];

  function stopAt(chosen: EventTarget | null | undefined): void {
    for (const button of all()) {
      const tabIndex = button === chosen ? 0 : -1;
      if (button.tabIndex !== tabIndex) button.tabIndex = tabIndex;
    }
  }

  root.addEventListener('focusin', ({ target }) => {
    if (all().some((button) => button === target)) stopAt(target);
  });
  root.addEventListener('keydown', (event) => {
    const buttons = shown();
    const from = buttons.findIndex((button) => button === event.target);
    const step = STEPS[event.key];
    if (from < 0 || !step) return;
    event.preventDefault();
    buttons[Math.max(0, Math.min(buttons.length - 1, from + step))]?.focus();
  });

  return {
    /** To be called when the buttons have changed. */
    refresh: (preferred = stop()) => stopAt(preferred),
    focus: () => stop()?.focus(),
  };
}
