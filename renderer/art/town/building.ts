import { BUILDINGS, BUILDING_TYPES, type BuildingType } from '../../../shared/town/content/catalogue';
import type { Family } from '../../../shared/town/content/building';
import type { Status } from '../../../shared/town/scoring/stats';
import { drawing, placed } from '../drawing';
import { INK, PAINT, SHADOW, type Paint } from '../palette';
import { FLAT, box } from '../shapes';
import { BASIC } from './buildings/basic';
import { CORPORATE } from './buildings/corporate';
import { SERVICE } from './buildings/service';
import { START_UP } from './buildings/start-up';
import { UNION_FRIENDLY } from './buildings/union-friendly';
import { LIT } from './fittings';
import { figure } from './people';
import { onFloor, upright, type Point } from './projection';
import { SIGNS } from './signs';

/** Every building's picture is this size, and stands on the middle of its lot at (`footX`, `footY`). */
export const FRAME = { width: 120, height: 178, footX: 60, footY: 138 };

const SHAPES: Record<BuildingType, (coat: Paint) => string[]> = {
  ...BASIC,
  ...UNION_FRIENDLY,
  ...CORPORATE,
  ...START_UP,
  ...SERVICE,
};

const YARDS: Record<Family, Paint> = {
  basic: PAINT.dough,
  'union-friendly': PAINT.leaf,
  corporate: PAINT.steel,
  'start-up': PAINT.plum,
  service: PAINT.sky,
};

/** Where a building's workers stand, slot by slot. */
const DOORSTEP: Point[] = [
  [10, 30, 0],
  [30, -4, 0],
  [-14, 30, 0],
  [30, 16, 0],
];
const BADGE: Point = [0, -24, 32];

/** The cheap buildings go up by the dozen, and take these in turn so that a street is not all one colour. */
const COATS = [PAINT.cherry, PAINT.strawberry, PAINT.mint, PAINT.butter, PAINT.sky] as const;

export interface Look {
  type: BuildingType;
  id?: number;
  /** Without one, it is the building alone, as the shop shows it. */
  status?: Status;
  filled?: number;
}

/** Which coat of paint a building wears: always the first, for the types that come in one colour. */
function coatOf({ type, id = 1 }: Look): number {
  const takesACoat = SHAPES[type].length > 0;
  return takesACoat ? (id - 1) % COATS.length : 0;
}

/** The same for two looks only if their pictures are. */
export function keyOf(look: Look): string {
  return `${look.type} ${coatOf(look)} ${look.status} ${look.filled}`;
}

/** For a town seen from far off, where full outlines would run together into a dark blot. */
export function drawMiniature(look: Look): string {
  return drawBuilding(look)
    .replaceAll(INK, PAINT.chocolate[2])
    .replace(/stroke-width="([\d.]+)"/g, (_, width) => `stroke-width="${Number(width) * 0.8}"`);
}

export function drawBuilding(look: Look): string {
  // A postcard does not say how many work in a manned building.
  const { type, status, filled = 1 } = look;
  const [light, , shade] = YARDS[BUILDINGS[type].family];
  const yard =
    onFloor([0, 0, -3], box(-29, -29, 58, 58, 7, shade, FLAT)) +
    onFloor([0, 0, 0], box(-29, -29, 58, 58, 7, light, FLAT), box(-18, -24, 45, 44, 8, SHADOW, FLAT));
  const building = yard + SHAPES[type](COATS[coatOf(look)] ?? COATS[0]).join('');
  const shapes = {
    manned: () => building + crew(type, filled),
    unmanned: () => building.replaceAll(LIT, PAINT.slate[2]) + upright(BADGE, SIGNS.asleep, 1.3),
    automated: () => building + upright(BADGE, SIGNS.automated),
  };
  return drawing(
    FRAME.width,
    FRAME.height,
    placed(status ? shapes[status]() : building, FRAME.footX, FRAME.footY),
  );
}

function crew(type: BuildingType, workers: number): string {
  const { slots } = BUILDINGS[type];
  return DOORSTEP.slice(0, workers)
    .map((at, slot) => {
      const role = (slots[slot] ?? slots[0])?.roles[0] ?? 'baker';
      return upright(at, figure(BUILDING_TYPES.indexOf(type) * DOORSTEP.length + slot, role));
    })
    .join('');
}
