/** Whether a key press is meant for the game as a whole, rather than for a text box, a dialog or the system. */
export function isShortcut({ target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): boolean {
  const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return !(ctrlKey || metaKey || altKey || repeat || isTyping || document.querySelector('dialog:modal'));
}

/** Calls `act` when `letter` is pressed while `owner` is on the screen. */
export function onShortcut(letter: string, owner: Element, act: (event: KeyboardEvent) => void): void {
  document.addEventListener('keydown', (event) => {
    if (event.key.toLowerCase() === letter && isShortcut(event) && owner.checkVisibility()) act(event);
  });
}
