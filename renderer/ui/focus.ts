/** Left to itself, Chromium does not scroll sideways to a control of which any part shows. */
export function keepFocusInView(): void {
  document.addEventListener('focusin', revealFocus);
}

/** Scrolls the whole of the keyboard's control into view. A click scrolls nothing from under the pointer. */
export function revealFocus(): void {
  const focused = document.activeElement;
  if (focused?.matches(':is(button, a, input):focus-visible'))
    focused.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
