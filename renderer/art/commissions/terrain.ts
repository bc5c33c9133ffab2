import type { Puzzle } from '../../../shared/commissions/content/puzzle';
import { findAt, type Lot } from '../../../shared/town/lots';
import { drawing, placed } from '../drawing';
import { FINE, form } from '../forms';
import { PAINT } from '../palette';
import { box, disc, FLAT, groundShadow, path, repeat, streak } from '../shapes';
import { duck, tuft } from '../town/countryside';
import { townArea } from '../town/landscape';
import { LOT, onFloor, upright, type Point } from '../town/projection';
import { bush, flowers, pine, smoke, tree } from '../town/props';
import { pick, scatter } from '../town/scatter';
import { byMoonlight } from '../town/sky';
import { door, sash } from '../town/fittings';
import { gabled } from '../town/roofs';
import { block } from '../town/solids';

const { butter, cream, dough, leaf, mint, sky, steel, strawberry, wood } = PAINT;
const ROUGH = '#9ccd72';
/** Faint, but enough to count lots by, across water too. */
const GRID = '#ffffff55';
const MOWN = '#d3eca8';

/** A village's lots, and the ponds, rocks and woods between them. Covers `townArea`. */
export function drawTerrain({ size, tiles, pieces }: Puzzle, night: boolean): string {
  const { left, top, width, height } = townArea(size);
  const of = (terrain: string) => tiles.filter((tile) => tile.terrain === terrain);
  const isFixed = (lot: Lot) => pieces.some(({ fixedAt }) => fixedAt && findAt([fixedAt], lot));
  const lit = (shapes: string) => (night ? byMoonlight(shapes) : shapes);
  const grid = repeat(
    size - 1,
    (line) => `M${(line + 1) * LOT} 0v${size * LOT}M0 ${(line + 1) * LOT}h${size * LOT}`,
  );
  const land =
    box(-7, -7, size * LOT + 14, size * LOT + 14, 20, ROUGH, FLAT) +
    water(of('pond')) +
    streak(grid, GRID, 1.5);
  const plots = of('lot').map((lot) => plot(lot, isFixed(lot)));
  // The lots keep some of their daylight at night, or they could not be told from ponds.
  const ground =
    lit(onFloor([0, 0, 0], land)) +
    `<g opacity="${night ? 0.45 : 1}">${onFloor([0, 0, 0], ...plots)}</g>` +
    lit(tiles.map((tile) => STANDING_ON[tile.terrain](tile)).join(''));
  return drawing(width, height, placed(ground, -left, -top));
}

/** The village's own buildings stand on paving, and the lots that are yours to fill are mown. */
function plot({ x, y }: Lot, isFixed: boolean): string {
  const [fill, edge] = isFixed ? [steel[1], steel[2]] : [MOWN, cream[0]];
  return box(x * LOT + 6, y * LOT + 6, LOT - 12, LOT - 12, 11, fill, `stroke="${edge}" stroke-width="4"`);
}

/** Ponds that lie side by side run together. */
function water(ponds: Lot[]): string {
  const has = (x: number, y: number) => findAt(ponds, { x, y }) !== undefined;
  const sheet = (inset: number, colour: string) =>
    ponds
      .flatMap(({ x, y }) => {
        const spread = (across: number, down: number) =>
          box(
            x * LOT + inset,
            y * LOT + inset,
            across * LOT - 2 * inset,
            down * LOT - 2 * inset,
            36 - inset,
            colour,
            FLAT,
          );
        const [right, below] = [has(x + 1, y), has(x, y + 1)];
        return [
          spread(right ? 2 : 1, 1),
          below ? spread(1, 2) : '',
          right && below && has(x + 1, y + 1) ? spread(2, 2) : '',
        ];
      })
      .join('');
  return sheet(2, dough[0]) + sheet(8, sky[0]) + sheet(12, sky[2]);
}

/** A point near the middle of a lot, so that nothing tall reaches over a neighbour. */
function near({ x, y }: Lot, across: number, down: number): Point {
  const stray = (seed: number) => (scatter(x, y, across, seed) - 0.5) * 10;
  return [(x + 0.5) * LOT + across + stray(1), (y + 0.5) * LOT + down + stray(2), 0];
}

export function boulder(): string {
  return (
    groundShadow(4, 0, 24) +
    form('M-21 -2L-17 -18L-4 -28L12 -23L21 -8L17 1Q-2 6 -21 -2Z', steel, 5) +
    path('M-4 -27L0 -14L-6 -6M0 -14L11 -11', 'none', `stroke="${steel[2]}" stroke-width="1.5"`)
  );
}

export function reeds(): string {
  return (
    streak('M-5 0l-2 -13M0 1V-17M5 0l3 -11', leaf[2], 1.8) +
    streak('M-7 -13l-1 -4M0 -17v-5M8 -11l1 -4', wood[2], 3.4)
  );
}

export function ripple(): string {
  return streak('M-12 0q4 -4 8 0t8 0t8 0', sky[0], 2.2);
}

const LILY = path('M0 0l8 -2A8 5 0 1 0 8 2Z', mint[2], FLAT) + disc(-2, -2, 2.6, strawberry[0], FINE);

const STANDING_ON = {
  lot: (lot: Lot) => upright(near(lot, 14, -12), tuft()),
  pond: (lot: Lot) =>
    upright(near(lot, -10, -8), ripple()) +
    upright(near(lot, 12, 12), pick([ripple(), ripple(), LILY, duck(), reeds(), LILY], lot.x, lot.y), 1.2),
  rocks: (lot: Lot) =>
    upright(near(lot, 0, -6), boulder(), 1.25) +
    upright(near(lot, -4, 24), boulder(), 0.7) +
    upright(near(lot, 27, 6), boulder(), 0.45),
  wood: (lot: Lot) =>
    pine(near(lot, -10, -10)) +
    tree(near(lot, 22, -8), pick([leaf, leaf, strawberry, butter], lot.x, lot.y)) +
    tree(near(lot, -6, 24)) +
    bush(near(lot, 24, 24)),
};

/** Stands by a village's road, where the Town has Fred's bakery. */
export function thatchedInn(): string {
  const inn = [
    gabled([0, 0, 0], [50, 54, 26], cream, {
      end: 'right',
      rise: 28,
      roof: butter,
      left: sash(-12, 8, 11) + sash(12, 8, 11),
      right: door(-11, PAINT.cherry, 13, 19) + sash(12, 8, 11),
    }),
    block([-12, 5, 48], [9, 9, 15], wood),
    smoke([-12, 5, 65]),
    bush([-16, 36, 0]),
    flowers([6, 38, 0]),
  ];
  // Clear of the letters along a small map's edge.
  return placed(inn.join(''), -4, 34, { scale: 0.85 });
}
