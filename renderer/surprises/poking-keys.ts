import { ARROW_STEPS } from '../ui/roving';
import { onShortcut } from '../ui/shortcuts';

/** The place's own come first, and then the awning's. */
function spotsInView(): HTMLElement[] {
  return ['main', 'header']
    .flatMap((region) => [...document.querySelectorAll<HTMLElement>(`${region} .nook__spot`)])
    .filter((spot) => spot.checkVisibility());
}

/** Things to poke are no stops for Tab. P goes to the first, the arrows go round them all, and Esc goes back. */
export function followPokingKeys(isAllowed: () => boolean): void {
  let cameFrom: Element | null = null;

  onShortcut('p', document.body, () => {
    if (!isAllowed()) return;
    if (!document.activeElement?.matches('.nook__spot')) cameFrom = document.activeElement;
    spotsInView()[0]?.focus({ focusVisible: true });
  });

  const onKey = (event: KeyboardEvent) => {
    const { key, target } = event;
    if (!(target instanceof HTMLElement) || !target.matches('.nook__spot')) return;
    const step = ARROW_STEPS[key];
    if (step) {
      const spots = spotsInView();
      spots.at((spots.indexOf(target) + step) % spots.length)?.focus({ focusVisible: true });
    } else if (key === 'Escape') {
      target.blur();
      if (cameFrom instanceof HTMLElement) cameFrom.focus();
    } else return;
    // The Town's map has its own use for these keys.
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener('keydown', onKey, { capture: true });
}
