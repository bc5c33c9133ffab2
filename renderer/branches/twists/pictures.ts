import type { ProducerId } from '../../../shared/kitchen/content/items';
import { imageUrl } from '../../art/drawing';
import { drawItem } from '../../art/kitchen/icons';
import { keyedList } from '../../ui/keyed-list';
import { cachedPictures, createPicture } from '../../ui/pictures';

export const machineUrl = cachedPictures(drawItem);

/** Gives a stylesheet a drawing to tile or stretch, as the custom property `name`. */
export function lendDrawing(element: HTMLElement, name: string, svg: string): void {
  element.style.setProperty(name, `url("${imageUrl(svg)}")`);
}

/** A row of small machines, beside words that name them. */
export function machineRow(root: Element, className: string): (machines: readonly ProducerId[]) => void {
  return keyedList<ProducerId>(root, String, (id) => ({
    element: createPicture(className, machineUrl(id)),
    update() {},
  }));
}
