import type { ProducerId } from '../../../shared/kitchen/content/items';
import { itemUrl } from '../../ui/items';
import { keyedList } from '../../ui/keyed-list';
import { createPicture } from '../../ui/pictures';

/** A row of small machines, beside words that name them. */
export function machineRow(root: Element, className: string): (machines: readonly ProducerId[]) => void {
  return keyedList<ProducerId>(root, String, (id) => ({
    element: createPicture(className, itemUrl(id)),
    update() {},
  }));
}
