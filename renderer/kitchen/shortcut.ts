/** Whether a key press is the bare letter `key`, meant for the screen that `owner` is on. */
export function isShortcut(event: KeyboardEvent, key: string, owner: Element): boolean {
  if (event.key.toLowerCase() !== key || event.ctrlKey || event.metaKey || event.altKey) return false;
  return owner.checkVisibility() && !document.querySelector('dialog:modal');
}

export function onShortcut(key: string, owner: Element, act: () => void): void {
  document.addEventListener('keydown', (event) => {
    if (!event.repeat && isShortcut(event, key, owner)) act();
  });
}
