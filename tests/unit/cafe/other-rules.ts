import { CHARACTERS } from '../../../shared/cafe/content/characters';
import { rulesOf } from '../../../shared/cafe/day-rules';
import { msg } from '../../../shared/text/phrase';

const TABLE_PLACES = [
  [260, 430],
  [480, 430],
  [900, 430],
  [1090, 430],
  [260, 630],
  [480, 630],
  [700, 630],
  [960, 630],
];

/** Eight tables, a bin at either side, an obstacle in the middle, and the door on the right. */
export const OTHER_PLAN = {
  // It is decorated as this one is.
  id: 'sixTables',
  floor: { left: 118, right: 1162, top: 284, bottom: 664 },
  door: { x: 1180, y: 262 },
  start: { x: 700, y: 520 },
  counter: { left: 376, width: 600, stations: 5 },
  bins: [
    { x: 80, y: 540, usedFrom: { x: 126, y: 540 } },
    { x: 1200, y: 560, usedFrom: { x: 1154, y: 560 } },
  ],
  tables: TABLE_PLACES.map(([x, y]) => ({ x, y, name: msg('a table') })),
  obstacles: [{ x: 690, y: 420 }],
};

/** A long evening that breaks every bound of an ordinary day, and opens with a coach party. */
export const OTHER_RULES = {
  ...rulesOf({ day: 1 }),
  floorPlan: OTHER_PLAN,
  menu: ['pancakes', 'pie', 'tea', 'pretzel', 'cake'],
  hours: { opening: 17 * 60, closing: 23 * 60 },
  signSteps: 30,
  openSteps: 200 * 60,
  eatingSteps: 60,
  arrivals: [
    ...TABLE_PLACES.map(() => ({ step: 30, orderSize: 1 })),
    ...Array.from({ length: 60 }, (_, beat) => ({ step: 600 + beat * 180, orderSize: beat % 10 ? 1 : 4 })),
  ],
  rotation: ['bear', 'child'],
  characters: { ...CHARACTERS, bear: { ...CHARACTERS.bear, speed: 300, patience: 60 } },
  pace: 9,
  scoring: { top: 250, topUntil: 600, lowest: 110, lowestFrom: 900 },
  starScores: [1000, 5000, 100_000],
};
