import { drawing } from '../drawing';
import { shrunk } from '../forms';

/** A 50 px picture of shapes that are centred on the origin. */
export function icon(shapes: string): string {
  return drawing(50, 50, `<g stroke-width="2.2">${shrunk(shapes, 25, 25)}</g>`);
}
