/** What every floor plan has in common, for the rules and the art. A person's point is between their feet. */
export interface Point {
  x: number;
  y: number;
}

export const ROOM = { width: 1280, height: 680 };
/** The foot of the back wall, in line with the front of the counter. */
export const BACK_WALL = 262;
/** The recess that the counter stands in. */
export const SERVERY = { left: 232, width: 888 };

/** A table or an obstacle keeps feet `radius` away from a line that runs `halfLength` to either side. */
export const FOOTPRINT = { halfLength: 26, radius: 44 };
/** How far behind a table's middle its customer sits. */
export const SEAT_SETBACK = 14;
