import type { ProducerId } from '../../../shared/kitchen/content/items';
import { drawItem } from '../../art/kitchen/icons';
import { keyedList } from '../../ui/keyed-list';
import { cachedPictures, createPicture } from '../../ui/pictures';

export const machineUrl = cachedPictures(drawItem);

/** A row of small machines, beside words that name them. */
export function machineRow(root: Element, className: string): (machines: readonly ProducerId[]) => void {
  return keyedList<ProducerId>(root, String, (id) => ({
    element: createPicture(className, machineUrl(id)),
    update() {},
  }));
}
