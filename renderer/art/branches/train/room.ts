import { around, ball, FINE, form, mirrored, shrunk, slab, tube } from '../../forms';
import type { Pose } from '../../kitchen/machines';
import { FLOOR_TOP, LEFT, WIDTH, type Sky } from '../../kitchen/room';
import { INK, PAINT, SHADOW, type Paint } from '../../palette';
import { box, disc, FLAT, path, repeat, streak } from '../../shapes';
import { across, band, halo, MEDIUM, onFloor, roundPane, shadowOfWall, star, strewn } from '../kit';
import { lightAt, PANE } from './view';

const { butter, cherry, cream, slate, steel, strawberry } = PAINT;

export const MAHOGANY: Paint = ['#bd6f52', '#9c4f3c', '#7a3a30'];
export const VELVET: Paint = ['#5fb3a5', '#3b9188', '#2c716e'];
const LIVERY: Paint = ['#6a74c4', '#454c9c', '#343877'];
const DADO = 316;
const SOLEBAR = 552;

/** A panel of pale veneer, with a sunburst inlaid at the top. */
function panel(x: number): string {
  const rays = repeat(7, (ray) => `M0 0L${around((ray - 3) / 16, 58).join(' ')}`);
  return (
    box(x - 64, 62, 128, 222, 14, '#f8dfb4', `stroke="${butter[2]}"`) +
    shrunk(streak(rays, '#efcb94', 7), x, 140) +
    shrunk(streak(rays, '#efcb94', 7), x, 266)
  );
}

function farWindow(x: number, time: Sky): string {
  const { sky, hills } = lightAt(time);
  return [
    box(x - 90, 72, 180, 190, 24, sky[0], FLAT),
    strewn(12, [x - 80, 84, 160, 110], star),
    path(`M${x - 90} 214q50-30 90-6t90-8v44q0 18-20 18h-140q-20 0-20-18z`, hills, FLAT),
    box(x - 90, 72, 180, 190, 24, 'none', 'stroke-width="11"') +
      box(x - 90, 72, 180, 190, 24, 'none', `stroke="${butter[1]}" stroke-width="6"`),
  ].join('');
}

function upholstery(): string {
  const pleats = across(40, (x) => `M${x} ${DADO}l120 120M${x} ${DADO}l-120 120`);
  const buttons = repeat(5, (row) =>
    across(40, (x) => disc(x, DADO + 20 + row * 20, 2.2, butter[1], FLAT), 300 + ((row + 1) % 2) * 20),
  );
  return band(DADO, FLOOR_TOP - DADO, VELVET[1]) + streak(pleats, VELVET[2], 2) + buttons;
}

function carpet(): string {
  const lozenges = [14, 40, 70].map((depth, row) =>
    across(
      56,
      (x) =>
        path(
          `M${onFloor(x, depth)}L${onFloor(x + 12, depth + 7 + row)}L${onFloor(x, depth + 14 + row * 2)}L${onFloor(x - 12, depth + 7 + row)}z`,
          '#d9707a',
          FLAT,
        ),
      300 + (row % 2) * 28,
    ),
  );
  return (
    band(FLOOR_TOP, SOLEBAR - FLOOR_TOP, '#b84c5e') +
    lozenges.join('') +
    band(536, 4, butter[1]) +
    shadowOfWall()
  );
}

/** The roof, with the sky over it. */
function roof(time: Sky): string {
  return [
    band(LEFT, -LEFT, lightAt(time).sky[0]),
    strewn(110, [-200, -320, 1000, 310], star),
    across(150, (x) => slab(x - 7, -18, 14, 16, 2, slate) + slab(x - 14, -24, 28, 8, 4, steel), 225),
    slab(LEFT - 5, -6, WIDTH + 10, 20, 0, LIVERY),
    across(30, (x) => disc(x, 6, 1.6, butter[1], FLAT)),
  ].join('');
}

function lamp(): string {
  return (
    halo(0, -8, 40) +
    tube('M0 4v14q0 8-9 8', butter[1], 3) +
    form('M-9 -20h18l8 24h-34z', strawberry, 3) +
    streak(
      repeat(7, (bead) => `M${bead * 5 - 15} 7v3`),
      butter[0],
      2,
    )
  );
}

/** A dining car, cut away to show its roof and what it runs on. */
export function carriage(time: Sky): string {
  return [
    roundPane(
      PANE,
      band(0, DADO, MAHOGANY[1]),
      band(14, 42, '#f8dfb4'),
      across(50, (x) => path(`M${x - 21} 56a21 32 0 0 1 42 0z`, '#efcb94', FLAT)),
    ),
    roof(time),
    panel(70) + panel(530),
    [-120, 720, -340, 940].map((x) => farWindow(x, time)).join(''),
    upholstery(),
    band(DADO - 6, 9, butter[1], MEDIUM),
    carpet(),
    band(FLOOR_TOP - 13, 13, MAHOGANY[1], MEDIUM),
    streak(PANE, INK, 13) + streak(PANE, butter[1], 8) + streak(PANE, butter[0], 2),
    shrunk(lamp(), 214, 362),
    band(SOLEBAR, 60, '#241d4a'),
    band(593, 9, steel[2], MEDIUM),
  ].join('');
}

/** A brass luggage rack, with its net. */
export function rack(x: number, y: number, width: number): string {
  const net = repeat(Math.floor((width - 8) / 8), (knot) => `M${x + 6 + knot * 8} ${y + 4}l4 7 4-7`);
  return [
    box(x + 4, y + 5, width - 4, 5, 2, SHADOW, FLAT),
    streak(`${net}M${x + 8} ${y + 11}h${width - 18}`, MAHOGANY[2], 1.2),
    tube(`M${x + 3} ${y + 3}h${width - 6}`, butter[1], 3),
    ball(x + 3, y + 3, 4.5, butter) + ball(x + width - 3, y + 3, 4.5, butter),
  ].join('');
}

/** The blind, whose tassels swing with the carriage, and the sill. */
export function blind(pose: Pose): string {
  const tassel =
    path('M0 0v16', 'none', FINE) +
    path('M0 15l5 13h-10z', butter[1], FINE) +
    disc(0, 16, 2.6, butter[1], FINE);
  return [
    [166, 434].map((x) => shrunk(tassel, x, 82, 1, pose ? 13 : -7)).join(''),
    path(`M146 64h308v16${repeat(11, () => 'q-14 13-28 0')}z`, VELVET[1], MEDIUM),
    streak('M150 73h300', butter[1], 2),
    slab(136, 262, 328, 11, 4, MAHOGANY),
  ].join('');
}

/** The wheels, and the ground going by between them. */
export function bogies(pose: Pose): string {
  const spokes = repeat(3, (spoke) =>
    shrunk(streak('M-17 0h34', cream[2], 2.5), 0, 0, 1, spoke * 60 + pose * 30),
  );
  const wheel =
    disc(0, 0, 22, steel[1]) + disc(0, 0, 17, cherry[2], FINE) + spokes + disc(0, 0, 5, butter[1], FINE);
  const bogie =
    mirrored(shrunk(wheel, 30, 0)) + tube(`M${pose ? -38 : -22} ${pose ? 6 : 10}h60`, steel[0], 3);
  return [
    across(74, (x, index) =>
      streak(`M${x + pose * 37} ${576 + (index % 3) * 5}h${18 + (index % 2) * 12}`, '#ffffff55', 2),
    ),
    across(380, (x) => shrunk(bogie, x, 572), 110),
    slab(252, 556, 96, 26, 8, slate) + streak('M276 560v20M324 560v20', slate[2], 3),
    band(SOLEBAR - 4, 13, LIVERY[1], ''),
    band(SOLEBAR + 1.5, 2, butter[1]),
  ].join('');
}
