import type { MachineId } from '../../../shared/kitchen/content/items';
import type { UpgradePicture } from '../../../shared/kitchen/content/upgrade';
import { lyingDonut } from '../donut';
import { drawing, placed } from '../drawing';
import { fredStanding, type FredMood } from '../fred';
import { PAINT, type Paint } from '../palette';
import { groundShadow, repeat } from '../shapes';
import { shrunk, slab } from '../forms';
import { cat, churns, clock, dresser, pans, rollingPin, sacks, worktable } from './furnishings';
import { belt, hopper, MACHINE_ART, steam, type Pose } from './machines';
import { oven } from './oven';
import { horizon, meadow, room, ROOM, type Sky } from './room';
import { shelves } from './shelves';
import { SNORE } from './trinkets';
import { upgrade } from './upgrades';

/** All that the picture of the bakery depends on. */
export interface BakeryContents {
  ovenLevel: number;
  ovenDonuts: number;
  copies: Partial<Record<MachineId, number>>;
}

const { apricot, blueberry, butter, cherry, chocolate, cream, mint, plum, sky, strawberry } = PAINT;

type Spot = [x: number, y: number, scale: number, paint?: Paint];

/** Where each copy of a machine stands, in the order they arrive. */
// prettier-ignore
const SPOTS: Record<MachineId, Spot[]> = {
  fryer: [[130, 548, 0.9], [50, 546, 0.9, mint], [186, 486, 0.64, butter], [26, 478, 0.6, blueberry]],
  glazer: [[516, 456, 1.15], [456, 466, 0.85, chocolate], [572, 470, 0.8, mint], [506, 334, 0.55, butter], [564, 334, 0.55, blueberry]],
  conveyor: [[60, 598, 0.75]],
  robot: [[462, 550, 0.9], [554, 552, 0.9, butter], [408, 492, 0.66, strawberry], [508, 510, 0.6, mint]],
  orchard: [[204, 258, 0.8], [396, 260, 0.72, chocolate], [252, 260, 0.56, butter], [350, 260, 0.52, sky], [300, 261, 0.42, cream]],
  volcano: [[350, 232, 1], [238, 230, 0.8, plum], [412, 226, 0.72, apricot], [186, 228, 0.62, strawberry], [294, 230, 0.5, blueberry]],
  portal: [[400, 396, 1], [206, 352, 0.62, mint], [452, 326, 0.46, strawberry], [222, 410, 0.46, butter], [392, 440, 0.42, sky]],
  planet: [[268, 152, 0.92], [386, 130, 0.6, mint], [204, 124, 0.5, apricot], [332, 102, 0.4, butter], [196, 168, 0.34, plum]],
};
const OVEN_SPOT = { x: 104, y: 456 };

function machines(kind: MachineId, { copies }: BakeryContents, pose: Pose, casts = false): string {
  return SPOTS[kind]
    .slice(0, copies[kind] ?? 0)
    .map(([x, y, scale, paint], index) => {
      // Neighbours are out of step, so that a row never moves as one.
      const art = MACHINE_ART[kind](index % 2 === pose ? 0 : 1, paint);
      return { y, shapes: shrunk((casts ? groundShadow(0, -1, 44) : '') + art, x, y, scale) };
    })
    .toSorted((first, second) => first.y - second.y)
    .map(({ shapes }) => shapes)
    .join('');
}

/** Conveyors join up into one belt across the front of the room. */
function conveyors({ copies }: BakeryContents, pose: Pose): string {
  const stretches = copies.conveyor ?? 0;
  if (stretches === 0) return '';
  const icings = [chocolate, strawberry, butter, mint, blueberry, cream, cherry];
  const length = stretches * 146 + 50;
  const load = repeat(Math.floor((length - 55) / 40), (index) =>
    shrunk(
      lyingDonut({ icing: icings[index % icings.length] ?? cream }),
      20 + index * 40 + pose * 4,
      -38,
      0.72,
    ),
  );
  return shrunk(shrunk(belt(length, pose), length / 2 - 47, 0) + load + hopper(pose), 44, 598, 0.75);
}

/** The middle third of the room, from halfway down. */
export const FREDS_PATCH = { width: 200, height: 270 };

/** Fred at his table: a picture apart, because his mood changes often. */
export function drawFredAtWork(mood: FredMood, pose: Pose): string {
  const reach = mood === 'asleep' ? 0 : pose * 4;
  const snore = repeat(2 + pose, (index) =>
    shrunk(SNORE, 142 + index * 13, 62 - index * 15, 0.7 + index * 0.2),
  );
  return drawing(
    FREDS_PATCH.width,
    FREDS_PATCH.height,
    placed(fredStanding(mood, reach - 8), 100, 206),
    placed(worktable(), 100, 234),
    placed(rollingPin(), 100, 164 + reach),
    placed(cat(pose), 100, 244),
    mood === 'asleep' ? snore : '',
  );
}

/** Where in the room something bought turns up, as fractions of its width and height. */
export function middleOf(item: MachineId | 'oven' | 'multiplier'): { left: number; top: number } {
  const inOven = item === 'oven' || item === 'multiplier';
  const [x, y] = (inOven ? undefined : SPOTS[item][0]) ?? [OVEN_SPOT.x, OVEN_SPOT.y - 35];
  return { left: x / ROOM.width, top: (y - 45) / ROOM.height };
}

function framed(...shapes: string[]): string {
  return drawing(ROOM.width, ROOM.height, ...shapes);
}

/** The part of the scene that never moves. */
export function drawBakeryWalls(time: Sky, upgrades: UpgradePicture[]): string {
  return framed(horizon(time), meadow(time), room(), shelves(upgrades.map(upgrade)));
}

/** Everything that does move, or stands in front of something that does, to lay over the walls. */
export function drawBakeryLife(contents: BakeryContents, pose: Pose): string {
  const { copies, ovenLevel, ovenDonuts } = contents;
  const ovenScale = 0.9 + Math.min(ovenLevel, 15) * 0.013;
  return framed(
    machines('planet', contents, pose),
    machines('volcano', contents, pose),
    machines('orchard', contents, pose),
    slab(134, 262, 332, 11, 4, cream),
    copies.portal ? machines('portal', contents, pose) : placed(clock(), 400, 336),
    (copies.glazer ?? 0) < 4 ? placed(pans(), 526, 282) : slab(476, 333, 118, 7, 3, PAINT.wood),
    groundShadow(OVEN_SPOT.x, OVEN_SPOT.y - 2, 84 * ovenScale),
    placed(oven(ovenLevel, ovenDonuts, pose) + steam(0, -178, pose), OVEN_SPOT.x, OVEN_SPOT.y, {
      scale: ovenScale,
    }),
    copies.glazer ? machines('glazer', contents, pose, true) : placed(dresser(), 520, 456),
    copies.fryer ? machines('fryer', contents, pose, true) : placed(sacks(), 84, 550),
    copies.robot ? machines('robot', contents, pose, true) : placed(churns(), 510, 552),
    conveyors(contents, pose),
  );
}
