import { msgFor, type Message } from '../../text/phrase';
import { DISH_IDS } from './dishes';
import { BACK_WALL, SERVERY, type Point } from './room';

export type FloorPlanId = 'sixTables';

/** Something that stands just off the floor. */
export interface Fixture extends Point {
  usedFrom: Point;
}

interface Table extends Point {
  /** For screen readers. */
  name: Message;
}

export interface FloorPlan {
  id: FloorPlanId;
  /** How far feet can go. */
  floor: { left: number; right: number; top: number; bottom: number };
  /** In the back wall. */
  door: Point;
  /** Where the player begins a shift. */
  start: Point;
  /** Its width is divided among its stations, each of which holds one dish. */
  counter: { left: number; width: number; stations: number };
  bins: readonly Fixture[];
  tables: readonly Table[];
  /** Stacks of stock, which take up the room of a table. */
  obstacles: readonly Point[];
}

export const FLOOR_PLANS: Record<FloorPlanId, FloorPlan> = {
  sixTables: {
    id: 'sixTables',
    floor: { left: 118, right: 1162, top: 284, bottom: 664 },
    door: { x: 152, y: BACK_WALL },
    start: { x: 676, y: 354 },
    counter: { ...SERVERY, stations: DISH_IDS.length },
    bins: [{ x: 1156, y: BACK_WALL, usedFrom: { x: 1156, y: 292 } }],
    // The rows are staggered, so that no bubble hides a table.
    tables: [
      { x: 450, y: 446, name: msgFor('which table', 'back left') },
      { x: 750, y: 446, name: msgFor('which table', 'back middle') },
      { x: 1050, y: 446, name: msgFor('which table', 'back right') },
      { x: 300, y: 610, name: msgFor('which table', 'front left') },
      { x: 600, y: 610, name: msgFor('which table', 'front middle') },
      { x: 900, y: 610, name: msgFor('which table', 'front right') },
    ],
    obstacles: [],
  },
};
