import type { Surveyed } from '../../../shared/districts/survey';
import type { Family } from '../../../shared/town/content/building';
import { BUILDING_TYPES, BUILDINGS } from '../../../shared/town/content/catalogue';
import { allLots, findAt, type Lot } from '../../../shared/town/lots';
import { drawing, placed } from '../drawing';
import { tube } from '../forms';
import { INK, PAINT, SHADOW } from '../palette';
import { FLAT, box, path } from '../shapes';
import { FRAME, drawBuilding, keyOf, type Look } from '../town/building';
import type { Area } from '../town/landscape';
import { LOT, SLOPE, onFloor, project, through, type Spot } from '../town/projection';
import { PAVINGS, paving, type Paved } from './paving';

/** The surveyor's model of the town: a board of lots, on which one family's buildings stand and the rest lie flat. */

export interface Model {
  size: number;
  surveyed: readonly Surveyed[];
  districts: readonly Paved[];
  standing: Family;
  /** A move to point out, and lots to ring. */
  arrow: [from: Lot, to: Lot] | null;
  ringed: readonly Lot[];
}

const { butter, cream, dough, leaf, wood } = PAINT;
const THICKNESS = 26;

/** How wide the board's edge is, where the lots' letters and numbers go. */
export function rimOf(size: number): number {
  return 16 + size * 6.5;
}

export function modelArea(size: number): Area {
  const rim = rimOf(size);
  const side = size * LOT + 2 * rim;
  return {
    left: -side - 8,
    top: -125,
    width: 2 * side + 16,
    height: 2 * SLOPE * (side - rim) + 140 + THICKNESS,
  };
}

export function spotOf({ x, y }: Lot): Spot {
  return project([(x + 0.5) * LOT, (y + 0.5) * LOT, 0]);
}

export function drawModel({ size, surveyed, districts, standing, arrow, ringed }: Model): string {
  const { left, top, width, height } = modelArea(size);
  const paved = districts.flatMap(({ lots }) => lots);
  const plots = allLots(size).map((lot) => plot(lot, findAt(surveyed, lot) ? cream[1] : leaf[0]));
  const counters = surveyed.filter((one) => one.family !== standing && !findAt(paved, one)).map(counter);
  const weight = Math.sqrt(size / 6);
  const rings = ringed.map(({ x, y }) =>
    tube(`M${x * LOT + 4} ${y * LOT + 4}h${LOT - 8}v${LOT - 8}h${8 - LOT}Z`, butter[1], 6 * weight),
  );
  const shapes = [
    board(size),
    onFloor([0, 0, 0], ...plots, ...counters),
    paving(districts),
    buildings(surveyed.filter(({ family }) => family === standing)),
    onFloor([0, 0, 0], ...rings),
    arrow ? flight(...arrow, weight) : '',
  ];
  return drawing(width, height, placed(shapes.join(''), -left, -top));
}

/** Four of a family's first buildings round a crossroads. None is a card that the shop hides. */
export function drawSquare(family: Family): string {
  const types = BUILDING_TYPES.filter(
    (type) => BUILDINGS[type].family === family && !BUILDINGS[type].requires,
  );
  const surveyed = allLots(2).flatMap((lot, index): Surveyed | [] => {
    const type = types[index];
    return type ? { ...lot, id: index + 1, type, family, skill: 1 } : [];
  });
  return drawModel({
    size: 2,
    surveyed,
    districts: [{ family, lots: surveyed }],
    standing: family,
    arrow: null,
    ringed: [],
  });
}

function board(size: number): string {
  const [near, far] = [size * LOT + rimOf(size), -20];
  const outlined = 'stroke-width="4"';
  return [
    path(
      `${through([far, near, 0], [near, near, 0], [near, near, -THICKNESS], [far, near, -THICKNESS])}Z`,
      wood[1],
      outlined,
    ),
    path(
      `${through([near, far, 0], [near, near, 0], [near, near, -THICKNESS], [near, far, -THICKNESS])}Z`,
      wood[2],
      outlined,
    ),
    path(`${through([far, far, 0], [near, far, 0], [near, near, 0], [far, near, 0])}Z`, dough[0], outlined),
    onFloor([0, 0, 0], box(-4, -4, size * LOT + 8, size * LOT + 8, 12, cream[2], FLAT)),
  ].join('');
}

function plot({ x, y }: Lot, colour: string): string {
  return box(x * LOT + 4, y * LOT + 4, LOT - 8, LOT - 8, 10, colour, FLAT);
}

/** Another family's building, as a token. */
function counter({ x, y, family, skill }: Surveyed): string {
  return `<g opacity="${skill > 0 ? 0.55 : 0.2}">${placed(PAVINGS[family].mosaic, (x + 0.5) * LOT, (y + 0.5) * LOT, { scale: 1.2 })}</g>`;
}

function buildings(surveyed: Surveyed[]): string {
  const lookOf = ({ type, id, skill }: Surveyed): Look =>
    skill > 0 ? { type, id } : { type, id, status: 'unmanned' };
  const nameOf = (one: Surveyed) => keyOf(lookOf(one)).replaceAll(' ', '-');
  const library = [...new Map(surveyed.map((one) => [nameOf(one), lookOf(one)]))].map(
    ([name, look]) => `<g id="${name}">${drawBuilding(look)}</g>`,
  );
  const uses = surveyed
    .toSorted((first, second) => first.x + first.y - second.x - second.y)
    .map((one) => {
      const [left, top] = spotOf(one);
      return `<use href="#${nameOf(one)}" x="${left - FRAME.footX}" y="${top - FRAME.footY}"/>`;
    });
  return `<defs>${library.join('')}</defs>${uses.join('')}`;
}

/** An arrow that hops from one lot to another. */
function flight(from: Lot, to: Lot, weight: number): string {
  const [[startX, startY], [endX, endY]] = [spotOf(from), spotOf(to)];
  // It bends aside too, or a hop straight up the picture would double back on itself.
  const bendX = (startX + endX) / 2 + (startX === endX ? LOT * 1.5 : 0);
  const bendY = Math.min(startY, endY) - 110 * weight;
  const turn = (Math.atan2(endY - bendY, endX - bendX) * 180) / Math.PI;
  const line = `M${startX} ${startY - 30}Q${bendX} ${bendY} ${endX} ${endY - 8}`;
  return (
    path(line, 'none', `stroke="${SHADOW}" stroke-width="${22 * weight}"`) +
    tube(line, PAINT.strawberry[2], 9 * weight) +
    placed(path('M14 0L-14 -16L-8 0L-14 16Z', PAINT.strawberry[2], `stroke="${INK}"`), endX, endY - 8, {
      scale: 1.3 * weight,
      turn,
    })
  );
}
