import { revealFocus } from './focus';

export interface Row<Item> {
  element: Element;
  update: (item: Item) => void;
  /** The row is leaving the list, and has something outside it to clear away. */
  remove?: () => void;
}

/**
 * Keeps one row in `container` for each item, in order. A row lives as long as its key does,
 * and is moved with `moveBefore`, so it keeps the keyboard's focus.
 */
export function keyedList<Item>(
  container: Element,
  keyOf: (item: Item) => string | number,
  createRow: (item: Item) => Row<Item>,
): (items: readonly Item[]) => void {
  const rows = new Map<string | number, Row<Item>>();

  return (items) => {
    const keys = new Set(items.map(keyOf));
    let focusLostAt = -1;
    let hasShifted = false;
    for (const [key, { element, remove }] of rows) {
      if (keys.has(key)) continue;
      remove?.();
      if (element.contains(document.activeElement)) focusLostAt = [...container.children].indexOf(element);
      element.remove();
      rows.delete(key);
    }

    let next = container.firstElementChild;
    for (const item of items) {
      const row = rows.get(keyOf(item)) ?? createRow(item);
      rows.set(keyOf(item), row);
      hasShifted ||= row.element !== next;
      if (row.element === next) next = next.nextElementSibling;
      else if (row.element.isConnected) container.moveBefore(row.element, next);
      else container.insertBefore(row.element, next);
      row.update(item);
    }

    if (focusLostAt >= 0) focusWithin(container.children[focusLostAt] ?? container.lastElementChild);
    else if (hasShifted && container.contains(document.activeElement)) revealFocus();
  };
}

function focusWithin(row: Element | null): void {
  const control = row?.matches('button') ? row : row?.querySelector('button');
  if (control instanceof HTMLElement) control.focus();
}
