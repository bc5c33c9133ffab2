import { ALL_MACHINE_IDS, type MachineId } from '../../../shared/kitchen/content/items';
import type { UpgradePicture } from '../../../shared/kitchen/content/upgrade';
import { lyingDonut } from '../donut';
import { drawing, placed } from '../drawing';
import { fredStanding, type FredMood } from '../fred';
import { PAINT } from '../palette';
import { groundShadow, repeat } from '../shapes';
import { shrunk } from '../forms';
import { daylightWash, skyIn, type Daylight } from './daylight';
import { cat, rollingPin } from './furnishings';
import { belt, hopper, MACHINE_ART, steam, type Pose } from './machines';
import { oven } from './oven';
import type { Premises, Spots } from './premises';
import { FLOOR_TOP, ROOM, type Sky } from './room';
import { shelves } from './shelves';
import { SNORE } from './trinkets';
import { upgrade } from './upgrades';

/** All that the picture of the bakery depends on. */
export interface BakeryContents {
  ovenLevel: number;
  ovenDonuts: number;
  copies: Partial<Record<MachineId, number>>;
}

const { blueberry, butter, cherry, chocolate, cream, mint, strawberry } = PAINT;

const OVEN_SPOT = { x: 104, y: 456 };
/** A machine gains a copy in the scene at each of these counts. */
const COPIES_AT = [1, 5, 15, 40, 80];

export function copiesShown(count: number): number {
  return COPIES_AT.filter((least) => count >= least).length;
}

/** Shapes that hide those whose foot is further up the picture. */
interface Standing {
  foot: number;
  shapes: string;
}

function backToFront(things: Standing[]): string {
  return things
    .toSorted((first, second) => first.foot - second.foot)
    .map(({ shapes }) => shapes)
    .join('');
}

function machines(premises: Premises, spots: Spots, { copies }: BakeryContents, pose: Pose): Standing[] {
  return ALL_MACHINE_IDS.flatMap((kind) => {
    const shown = copies[kind] ?? 0;
    return (spots[kind] ?? []).slice(0, shown).map(([x, y, scale, paint], index) => {
      // Neighbours are out of step, so that a row never moves as one.
      const own = index % 2 === pose ? 0 : 1;
      const art = kind === 'conveyor' ? conveyors(shown, pose) : MACHINE_ART[kind](own, paint);
      const shadow = y > FLOOR_TOP && kind !== 'conveyor' ? groundShadow(0, -1, 44) : '';
      return { foot: y, shapes: shrunk(shadow + art + (premises.trimmings?.[kind] ?? ''), x, y, scale) };
    });
  });
}

/** Conveyors join up into one belt across the room. */
function conveyors(stretches: number, pose: Pose): string {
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
  return shrunk(belt(length, pose), length / 2 - 47, 0) + load + hopper(pose);
}

/** The middle third of the room, from halfway down. */
export const FREDS_PATCH = { width: 200, height: 270 };

/** Fred at his table: a picture apart, because his mood changes often. */
export function drawFredAtWork(
  { table, outfit }: Premises,
  mood: FredMood,
  pose: Pose,
  isRetired = false,
): string {
  const reach = mood === 'asleep' ? 0 : pose * 4;
  const snore = repeat(2 + pose, (index) =>
    shrunk(SNORE, 142 + index * 13, 62 - index * 15, 0.7 + index * 0.2),
  );
  return drawing(
    FREDS_PATCH.width,
    FREDS_PATCH.height,
    placed(fredStanding(mood, reach - 8, outfit, isRetired), 100, 206),
    placed(table, 100, 234),
    placed(rollingPin(), 100, 164 + reach),
    placed(cat(pose), 100, 244),
    mood === 'asleep' ? snore : '',
  );
}

/** Where in the room something bought turns up, as fractions of its width and height. */
export function middleOf(
  { indoors, outdoors }: Premises,
  item: MachineId | 'oven' | 'multiplier',
): { left: number; top: number } {
  const inOven = item === 'oven' || item === 'multiplier';
  const [x, y] = (inOven ? undefined : (indoors[item] ?? outdoors[item])?.[0]) ?? [
    OVEN_SPOT.x,
    OVEN_SPOT.y - 35,
  ];
  return { left: x / ROOM.width, top: (y - 45) / ROOM.height };
}

/** The part of the scene that never moves. */
export function bakeryWalls(premises: Premises, light: Daylight, upgrades: UpgradePicture[]): string {
  const time = skyIn(light);
  return [
    premises.view(time, light),
    premises.isUntinted ? '' : daylightWash(light),
    premises.room(time),
    shelves(premises.shelving, upgrades.map(upgrade)),
  ].join('');
}

/** Everything that does move, or stands in front of something that does, to lay over the walls. */
export function bakeryLife(premises: Premises, time: Sky, contents: BakeryContents, pose: Pose): string {
  const { copies, ovenLevel, ovenDonuts } = contents;
  const { x, y } = OVEN_SPOT;
  const scale = 0.9 + Math.min(ovenLevel, 15) * 0.013;
  const stove =
    groundShadow(x, y - 2, 84 * scale) +
    placed(oven(ovenLevel, ovenDonuts, pose) + steam(0, -178, pose), x, y, { scale });
  const furniture = premises.standIns.map(([machine, least, [left, foot], before, after = '']) => ({
    foot,
    shapes: placed((copies[machine] ?? 0) < least ? before : after, left, foot),
  }));
  const indoors = machines(premises, premises.indoors, contents, pose);
  return [
    premises.passing?.(pose, time) ?? '',
    backToFront(machines(premises, premises.outdoors, contents, pose)),
    premises.fittings(pose),
    copies.portal ? '' : placed(premises.clock(pose), 400, 336),
    backToFront([{ foot: y, shapes: stove }, ...furniture, ...indoors]),
    premises.underfoot?.(pose) ?? '',
  ].join('');
}
