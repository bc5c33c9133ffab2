import { isTextField } from '../../ui/dom';

/** Controls whose middles are this near, in pixels, are in one row. */
const ROW_TOLERANCE = 16;

/**
 * Lets the arrow keys move among the controls in `root` that match `selector`, as they lie on the screen.
 * Up from the top row leads to `searchBox`, and down from anything else to the first control below.
 */
export function walkWithArrows(root: HTMLElement, selector: string, searchBox: HTMLElement): void {
  // In a dialog, the focus may begin on the button that closes it.
  (root.closest<HTMLElement>('dialog') ?? root).addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (!key.startsWith('Arrow') || !(target instanceof HTMLElement)) return;
    if (isTextField(target) && key !== 'ArrowDown') return;
    const controls = [...root.querySelectorAll<HTMLElement>(selector)].filter((each) =>
      each.checkVisibility(),
    );
    // From anything else on a card, such as a keyword, the walk begins at that card's own control.
    const from = [target, target.closest('.card')?.querySelector<HTMLElement>(selector)].find(
      (each) => each && controls.includes(each),
    );
    const next = from
      ? (stepFrom(from, controls, key) ?? (key === 'ArrowUp' ? searchBox : from))
      : key === 'ArrowDown' && rowBeyond(target, controls, 1)[0];
    if (!next) return;
    event.preventDefault();
    next.focus();
    // A card may be taller than the room for it, and its name is at the top.
    const card = next.closest('.card');
    for (const part of [card, card?.firstElementChild, next]) part?.scrollIntoView({ block: 'nearest' });
  });
}

function stepFrom(from: HTMLElement, controls: HTMLElement[], key: string): HTMLElement | undefined {
  if (key === 'ArrowLeft') return controls[controls.indexOf(from) - 1];
  if (key === 'ArrowRight') return controls[controls.indexOf(from) + 1];
  const gap = (other: HTMLElement) => Math.abs(middleOf(other).x - middleOf(from).x);
  return rowBeyond(from, controls, key === 'ArrowDown' ? 1 : -1).sort(
    (first, second) => gap(first) - gap(second),
  )[0];
}

/** The nearest row below (1) or above (−1). */
function rowBeyond(from: HTMLElement, controls: HTMLElement[], direction: 1 | -1): HTMLElement[] {
  const drop = (other: HTMLElement) => (middleOf(other).y - middleOf(from).y) * direction;
  const beyond = controls.filter((other) => drop(other) > ROW_TOLERANCE);
  const nearest = Math.min(...beyond.map(drop));
  return beyond.filter((other) => drop(other) < nearest + ROW_TOLERANCE);
}

function middleOf(element: HTMLElement): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
