import type { LandmarkId } from '../../../shared/landmarks/content/landmarks';
import type { Area } from '../town/landscape';
import { LOT, project, type Point, type Spot } from '../town/projection';

/** Where the landmarks stand. All is measured in the town's side, so they keep their size on screen as it grows. */

/** The town's side, in the landmarks' own measure. */
const SIDE = 930;
const OFF_THE_RIM = -0.1;

/** Six stand behind the far rims, and two so far in front of the near ones that they hide no lot. */
const PLOTS: Record<LandmarkId, readonly [x: number, y: number]> = {
  'clock-tower': [OFF_THE_RIM, 0.25],
  glasshouse: [OFF_THE_RIM, 0.51],
  'opera-house': [OFF_THE_RIM, 0.77],
  'big-wheel': [0.25, OFF_THE_RIM],
  aqueduct: [0.51, OFF_THE_RIM],
  observatory: [0.77, OFF_THE_RIM],
  'balloon-port': [0.445, 1.325],
  'great-donut': [1.29, 0.415],
};

export function landmarkScale(mapSize: number): number {
  return (mapSize * LOT) / SIDE;
}

export function isInFront(id: LandmarkId): boolean {
  return Math.max(...PLOTS[id]) > 1;
}

export function middleOfPlot(id: LandmarkId, mapSize: number): Spot {
  const [x, y] = PLOTS[id];
  return project([x * mapSize * LOT, y * mapSize * LOT, 0]);
}

/** Whether a tree here would be on a plot, or lean over one from in front. */
export function isOnAPlot([x, y]: Point, mapSize: number, plots: readonly LandmarkId[]): boolean {
  const isNear = (from: number, middle: number) => Math.abs(from / (mapSize * LOT) - middle - 0.015) < 0.105;
  return plots.some((id) => isNear(x, PLOTS[id][0]) && isNear(y, PLOTS[id][1]));
}

/** `area`, with room for the tallest and the nearest. */
export function withLandmarks(area: Area, mapSize: number): Area {
  const side = mapSize * LOT;
  const top = Math.min(area.top, side * -0.215);
  return { ...area, top, height: Math.max(area.top + area.height, side * 1.21) - top };
}
