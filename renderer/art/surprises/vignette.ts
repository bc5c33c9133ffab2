import { drawing } from '../drawing';
import { shrunk } from '../forms';

/** A small picture to lay over a scene, placed in that scene's own units. */
export interface Vignette {
  left: number;
  top: number;
  width: number;
  height: number;
  svg: string;
}

/** Shapes drawn about the origin, which is put at (x, y) in the middle of the picture. */
export function vignette(
  [x, y]: [number, number],
  [width, height]: [number, number],
  ...shapes: string[]
): Vignette {
  const svg = drawing(width, height, shrunk(shapes.join(''), width / 2, height / 2));
  return { left: x - width / 2, top: y - height / 2, width, height, svg };
}
