import { drawing, placed } from '../drawing';

/** A picture that things are pinned to. It goes on for `bleed` beyond each edge, to fill a frame of any shape. */
export interface Sheet {
  width: number;
  height: number;
  bleed: number;
}

export function onSheet({ width, height, bleed }: Sheet, ...shapes: string[]): string {
  return drawing(width + bleed * 2, height + bleed * 2, placed(shapes.join(''), bleed, bleed));
}
