import { STRIDE_STEPS } from '../../../shared/cafe/content/timing';

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function overlaps(one: Area, other: Area): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

/** Places in a centred row: -1, 0 and 1 for three. */
export function spread(index: number, count: number): number {
  return index - (count - 1) / 2;
}

/** A small spring in each stride smooths over a walk cycle of three pictures a second. */
export function hop(stride: number, steps: number): number {
  return stride === 0 ? 0 : Math.abs(Math.sin((steps * Math.PI) / STRIDE_STEPS)) * 4;
}
