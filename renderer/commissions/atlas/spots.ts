import { ATLAS } from '../../art/commissions/atlas';
import type { Spot } from '../../art/town/projection';

/** Pins an element to a spot of the drawing, at whatever size that is shown. */
export function pinTo({ style }: HTMLElement, [left, top]: Spot): void {
  style.left = `${(100 * left) / ATLAS.width}%`;
  style.top = `${(100 * top) / ATLAS.height}%`;
}
