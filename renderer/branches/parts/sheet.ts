import type { Sheet } from '../../art/branches/sheet';
import { imageUrl } from '../../art/drawing';
import type { Spot } from '../../art/town/projection';
import { create } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import './sheet.css';

/** Fits a drawn sheet into `frame`. What is pinned to it can be sized in `--unit`s of the drawing. */
export function mountSheet(frame: HTMLElement, { width, height, bleed }: Sheet, picture: string) {
  const element = frame.appendChild(create('div', 'sheet__paper'));
  frame.classList.add('sheet', 'artwork');
  for (const [name, value] of Object.entries({ width, height, bleed }))
    element.style.setProperty(`--${name}`, String(value));
  element.append(createPicture('sheet__picture', imageUrl(picture)));

  function pin({ style, classList }: HTMLElement, [x, y]: Spot): void {
    classList.add('sheet__pinned');
    style.left = `${(100 * x) / width}%`;
    style.top = `${(100 * y) / height}%`;
  }

  return { element, pin };
}
