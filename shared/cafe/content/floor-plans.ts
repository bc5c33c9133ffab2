import { msg, msgFor, type Message } from '../../text/phrase';
import { DISH_IDS } from './dishes';
import { BACK_WALL, SERVERY, type Point } from './room';

export const FLOOR_PLAN_IDS = ['sixTables', 'horseshoe', 'twoRooms'] as const;
export type FloorPlanId = (typeof FLOOR_PLAN_IDS)[number];

/** What a twist or an event can add to the room. */
export type Fitting = keyof FloorPlan['roomFor'];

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
  name: Message;
  sentence: Message;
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
  /** There only when the rules bring them in. They stand at the front edge, so people walk behind them. */
  glazer?: Fixture;
  busker?: Point;
  /** Where each fitting would go. */
  roomFor: { bin: Fixture; glazer: Fixture; busker: Point; crates: readonly Point[] };
}

const SHELL = {
  floor: { left: 118, right: 1162, top: 284, bottom: 664 },
  door: { x: 152, y: BACK_WALL },
  start: { x: 676, y: 354 },
  counter: { ...SERVERY, stations: DISH_IDS.length },
  bins: [{ x: 1156, y: BACK_WALL, usedFrom: { x: 1156, y: 292 } }],
};

const atFront = (x: number): Fixture => ({ x, y: 676, usedFrom: { x, y: 640 } });

export const FLOOR_PLANS: Record<FloorPlanId, FloorPlan> = {
  sixTables: {
    ...SHELL,
    id: 'sixTables',
    name: msgFor('a floor plan', 'Six Tables'),
    sentence: msg('The café as Fred has always had it, in two rows of three.'),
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
    roomFor: {
      bin: atFront(450),
      glazer: atFront(750),
      busker: atFront(1100),
      crates: [
        { x: 600, y: 365 },
        { x: 900, y: 365 },
      ],
    },
  },
  horseshoe: {
    ...SHELL,
    id: 'horseshoe',
    name: msgFor('a floor plan', 'The Horseshoe'),
    sentence: msg(
      'Seven tables stand round an open floor. There is nothing in your way, but the corners are a long walk.',
    ),
    tables: [
      { x: 370, y: 420, name: msgFor('which table', 'back left') },
      { x: 970, y: 420, name: msgFor('which table', 'back right') },
      { x: 215, y: 575, name: msgFor('which table', 'far left') },
      { x: 475, y: 612, name: msgFor('which table', 'front left') },
      { x: 670, y: 540, name: msgFor('which table', 'front middle') },
      { x: 865, y: 612, name: msgFor('which table', 'front right') },
      { x: 1088, y: 590, name: msgFor('which table', 'far right') },
    ],
    obstacles: [],
    roomFor: {
      bin: atFront(345),
      glazer: atFront(670),
      busker: atFront(980),
      crates: [
        { x: 545, y: 385 },
        { x: 800, y: 385 },
      ],
    },
  },
  twoRooms: {
    ...SHELL,
    id: 'twoRooms',
    name: msgFor('a floor plan', 'Two Rooms'),
    sentence: msg(
      'A wall of stock parts three tables from the other three, so it pays to serve one side at a time.',
    ),
    tables: [
      { x: 220, y: 446, name: msgFor('which table', 'far left') },
      { x: 500, y: 446, name: msgFor('which table', 'back left') },
      { x: 360, y: 610, name: msgFor('which table', 'front left') },
      { x: 830, y: 446, name: msgFor('which table', 'back right') },
      { x: 1088, y: 446, name: msgFor('which table', 'far right') },
      { x: 960, y: 610, name: msgFor('which table', 'front right') },
    ],
    obstacles: [
      { x: 665, y: 510 },
      { x: 665, y: 612 },
    ],
    roomFor: {
      bin: atFront(810),
      glazer: atFront(520),
      busker: atFront(170),
      crates: [
        { x: 360, y: 365 },
        { x: 960, y: 365 },
      ],
    },
  },
};
