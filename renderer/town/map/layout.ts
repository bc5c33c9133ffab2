import type { Lot } from '../../../shared/town/lots';
import { FRAME } from '../../art/town/building';
import type { Area } from '../../art/town/landscape';
import { LOT, SLOPE, project, type Spot } from '../../art/town/projection';
import type { MapBuilding } from './scene';

/** Where things lie in the world, which the camera then scales and slides. */

export function middleOf({ x, y }: Lot): Spot {
  return project([(x + 0.5) * LOT, (y + 0.5) * LOT, 0]);
}

export function lotUnder([left, top]: Spot, mapSize: number): Lot | null {
  const x = Math.floor((top / SLOPE + left) / 2 / LOT);
  const y = Math.floor((top / SLOPE - left) / 2 / LOT);
  return Math.min(x, y) >= 0 && Math.max(x, y) < mapSize ? { x, y } : null;
}

export function frameOf(lot: Lot): Area {
  const [left, top] = middleOf(lot);
  return { left: left - FRAME.footX, top: top - FRAME.footY, width: FRAME.width, height: FRAME.height };
}

/** On the flat plane of the lots, and no further than the town's edge. */
export function squareAround({ x, y }: Lot, range: number, mapSize: number): Area {
  const [left, top] = [x, y].map((middle) => Math.max(0, middle - range) * LOT) as [number, number];
  const end = (middle: number) => Math.min(mapSize, middle + range + 1) * LOT;
  return { left, top, width: end(x) - left, height: end(y) - top };
}

/** Higher is nearer the player. */
export function depthOf({ x, y }: Lot): number {
  return x + y;
}

export function farthestFirst(buildings: readonly MapBuilding[]): MapBuilding[] {
  return buildings.toSorted((first, second) => depthOf(first) - depthOf(second));
}

export function putAt({ style }: HTMLElement, [left, top]: Spot): void {
  style.left = `${left}px`;
  style.top = `${top}px`;
}

export function cover(element: HTMLElement, { left, top, width, height }: Area): void {
  putAt(element, [left, top]);
  element.style.width = `${width}px`;
  element.style.height = `${height}px`;
}
