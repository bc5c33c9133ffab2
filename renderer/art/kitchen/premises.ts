import type { MachineId } from '../../../shared/kitchen/content/items';
import type { Outfit } from '../fred';
import type { Paint } from '../palette';
import type { Daylight } from './daylight';
import type { Pose } from './machines';
import type { Sky } from './room';
import type { Shelving } from './shelves';

type Spot = [x: number, y: number, scale: number, paint?: Paint];

/** Where each copy of a machine stands, in the order they arrive. */
export type Spots = Partial<Record<MachineId, Spot[]>>;

/**
 * All that makes one shop's scene its own, from the back to the front. Fred, the cat, the oven, the clock
 * and the window are in the same places in each.
 */
export interface Premises {
  /** What keeps still beyond the window. */
  view(time: Sky, light: Daylight): string;
  /** Its view draws noon and evening for itself, or has neither. */
  isUntinted?: true;
  /** Everything built in, with a hole for the view. */
  room(time: Sky): string;
  shelving: Shelving;
  /** What moves beyond the window. It is laid over the room, so it must keep within the glass. */
  passing?(pose: Pose, time: Sky): string;
  /** Machines that are seen through the window. */
  outdoors: Spots;
  /** The sill, and what moves on the walls. */
  fittings(pose: Pose): string;
  /** Centred on the origin. */
  clock(pose: Pose): string;
  /** Machines in the room. The conveyors' one spot is where their belt starts. */
  indoors: Spots;
  /** What stands about until there are so many copies of a machine to take its place. */
  standIns: [
    machine: MachineId,
    copies: number,
    at: [x: number, y: number],
    before: string,
    after?: string,
  ][];
  /** Laid over each copy of a machine, to suit it to the place. */
  trimmings?: Partial<Record<MachineId, string>>;
  /** What moves on the floor, in front of everything. */
  underfoot?(pose: Pose): string;
  /** Fred's table, standing on the origin. */
  table: string;
  outfit?: Outfit;
  /** The right-hand edge of the glass that weather is seen through, from the top down. The left mirrors it. */
  glass?: [x: number, y: number][];
  /** The front of the counter, as a CSS background. */
  counterBoards?: string;
}
