import type { CharacterId } from '../../../shared/cafe/content/characters';
import { drawing, placed } from '../drawing';
import { ball, FINE, form, mirrored, scallopOutline, shrunk, slab, starOutline, tube } from '../forms';
import { PAINT, type Paint } from '../palette';
import { THIN } from '../regulars/sitter';
import { fred } from '../regulars/sitters/fred';
import { box, disc, FLAT, path, repeat, streak } from '../shapes';

const { apricot, blueberry, butter, cherry, chocolate, cream, leaf, mint, sky, steel, strawberry, wood } =
  PAINT;

const NAVY: Paint = ['#5b6bb8', '#41509a', '#323d7c'];
const DRIFTWOOD: Paint = ['#f6efe4', '#e4dacb', '#bfb1a0'];

const autumnLeaf = (x: number, y: number, turn: number, colour: string) =>
  shrunk(path('M0 0q-10-12 0-26q10 14 0 26z', colour, FINE) + path('M0 3v-18', 'none', FINE), x, y, 1, turn);

/** What each regular gives Fred: standing on the origin, within a 96 square. */
export const PRESENTS: Record<CharacterId, string> = {
  constable: [
    shrunk(
      box(-3, -76, 7, 62, 1, butter[1], THIN) + path('M-3 -14l3.5 12 3.5-12z', cream[2], THIN),
      30,
      0,
      1,
      7,
    ),
    box(-28, -74, 54, 73, 4, cream[0]),
    slab(-32, -78, 54, 74, 4, NAVY),
    repeat(5, (ring) => tube(`M${ring * 10 - 25} -73v-9`, steel[0], 1.5)),
    shrunk(path(starOutline(8, 15, 10), steel[0], THIN) + disc(0, 0, 5.5, blueberry[1], FINE), -5, -48),
    box(-32, -22, 54, 7, 0, cherry[1], THIN),
  ].join(''),
  captain: [
    tube('M-8 -70c-4-22 20-22 16 0', wood[0], 4),
    form('M-36 -8q12-10 13-34q1-30 23-30t23 30q1 24 13 34z', butter, 7),
    streak('M-21 -28q21 6 42 0', butter[2], 2.5) + streak('M-14 -46q0-12 7-17', '#fff', 3.5),
    slab(-39, -12, 78, 11, 5, butter),
  ].join(''),
  gardener: [
    shrunk(
      box(-3, -30, 6, 34, 1, cream[2], THIN) +
        box(-21, -46, 42, 24, 5, cream[0], THIN) +
        streak('M-14 -38q3-5 5 0t5 0t5 0t5 0M-14 -30q3-4 5 0t5 0t5 0t5 0t5 0', blueberry[2], 1.5),
      8,
      -46,
      1,
      9,
    ),
    path('M-28 -46q28-18 56 0z', chocolate[1]) + streak('M-12 -50h.1M-4 -52h.1M17 -49h.1', chocolate[0], 3),
    form('M-28 -36h56l-8 35h-40z', apricot, 6) + slab(-33, -48, 66, 14, 4, apricot),
  ].join(''),
  painter: [
    slab(-45, -72, 90, 70, 4, butter),
    box(-36, -63, 72, 52, 2, NAVY[2], FLAT),
    streak('M-28 -52q18-8 32 0t24 0M-28 -37q16 8 30 0t26 0M-28 -22q18-7 32 0t24-1', NAVY[1], 9),
    streak('M16 -16q3-6 5 0t5-1l5 1', apricot[1], 1.6) + box(-36, -63, 72, 52, 2, 'none', THIN),
    mirrored(disc(41, -68, 5, butter[1], THIN) + disc(41, -6, 5, butter[1], THIN)),
  ].join(''),
  banker: [
    path(`M-30 -84h60v76${repeat(6, () => 'l-5 6-5-6')}z`, cream[0]),
    streak('M-18 -72h36', NAVY[1], 4) +
      streak('M-20 -60h26M14 -60h6M-20 -52h20M14 -52h6M-20 -44h28M14 -44h6', steel[2], 2),
    streak('M-20 -33h18M-20 -29h18', NAVY[1], 1.5) + path('M-12 -28q-6 10 0 12q6-2 0-12z', sky[2], FLAT),
    shrunk(
      mirrored(path('M1 6l3 20 5-5 6 3-6-20z', cherry[2], FINE)) +
        path(scallopOutline(9, 12), cherry[1], THIN) +
        disc(0, 0, 6, cherry[0], FLAT),
      16,
      -26,
    ),
  ].join(''),
  child: [
    slab(-36, -50, 72, 49, 6, mint) + slab(-39, -58, 78, 14, 5, strawberry),
    path('M-22 -14v-22h14v10h22v12z', cherry[1], FINE) + box(5, -34, 6, 8, 1, NAVY[1], FINE),
    disc(-13, -13, 5, butter[1], FINE) +
      disc(7, -13, 5, butter[1], FINE) +
      disc(17, -37, 3.5, '#fff', FLAT) +
      disc(25, -39, 2.5, '#fff', FLAT),
    shrunk(
      mirrored(path('M0 0q10-22 22-15q5 12-22 15z', butter[1], THIN)) + ball(0, -2, 5, butter),
      0,
      -60,
      1,
      -8,
    ),
  ].join(''),
  bear: [
    autumnLeaf(30, -50, 40, apricot[1]) +
      autumnLeaf(18, -54, 5, leaf[1]) +
      autumnLeaf(-36, -26, -50, cherry[0]),
    form('M-44 -60q44 10 88 0q-8 28 0 58q-44-7-88 0q8-30 0-58z', cream, 7),
    streak('M-24 -53v44M-8 -52v43M8 -52v43M24 -53v44', sky[1], 4),
    shrunk(
      box(-10, -9, 20, 18, 2, leaf[0], FINE) + path('M-5 -12v6M4 -12v6M-5 6v6M4 6v6', 'none', FINE),
      -14,
      -26,
      1,
      -10,
    ),
  ].join(''),
  granny: [
    path('M-32 -54L0 -84l32 30', 'none', THIN) + disc(0, -84, 3.5, steel[1], THIN),
    slab(-45, -56, 90, 54, 7, DRIFTWOOD) + mirrored(disc(32, -49, 2, DRIFTWOOD[2], FINE)),
    streak('M-38 -10h22M-8 -8h30M14 -50h10M-22 -51h24', DRIFTWOOD[2], 1.2),
  ].join(''),
};

/** 240 px. */
export function drawPresent(who: CharacterId): string {
  return drawing(240, 240, shrunk(PRESENTS[who], 120, 234, 2.4));
}

/** Fred's, with nobody in it. 240 px. */
export function drawHat(): string {
  return drawing(240, 240, placed(fred.hat ?? '', 116, 284, { scale: 1.45 }));
}
