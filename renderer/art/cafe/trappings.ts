import type { FredMood } from '../fred';
import type { Look } from './person';

/** Changes how somebody looks, leaving them who they are. */
export type Attire = (look: Look) => Look;

/** What a twist, an event or a tier adds to the Café's still art. Each part has places enough for a whole week. */
export interface Trappings {
  /** Through the window and the door, in place of a fine day. */
  weather?: 'rain' | 'heat';
  /** Seen through the window, standing on the bottom middle of its pane. */
  outside?: string;
  /** Flat on the floor, in the room's own units. */
  underfoot?: string;
  /** Stands against the counter, and is at most 64 high. */
  standing?: string;
  /** Hangs on a post of the servery, about its middle. */
  plaque?: string;
  /** Stands on every table. */
  onTable?: string;
  /** In place of the room's own chairs. */
  chair?: string;
  /** Laid over the tray. */
  tray?: (radius: number) => string;
  player?: Attire;
  customers?: Attire;
  fred?: FredMood;
  /** The cat has left her cushion. */
  catIsUp?: true;
}

/** One part from each of `all` that has it. */
export function partsOf<Row extends Trappings, Part extends keyof Row>(
  all: readonly Row[],
  part: Part,
): NonNullable<Row[Part]>[] {
  return all.flatMap((row) => (row[part] ? [row[part]] : []));
}
