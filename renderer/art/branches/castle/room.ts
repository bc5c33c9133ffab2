import { donut, lyingDonut } from '../../donut';
import { ball, FINE, form, mirrored, shrunk, slab, tube } from '../../forms';
import type { Pose } from '../../kitchen/machines';
import { FLOOR_TOP, LEFT, WIDTH } from '../../kitchen/room';
import { flame } from '../../kitchen/trinkets';
import { INK, PAINT, SHADOW, type Paint } from '../../palette';
import { box, disc, FLAT, path, repeat, streak } from '../../shapes';
import { across, band, floorPatch, halo, MEDIUM, onFloor, roundPane, shadowOfWall, strewn } from '../kit';
import { PANE } from './view';

const { butter, cherry, chocolate, cream, slate, wood } = PAINT;

export const ROYAL: Paint = ['#c9a6e6', '#a279cc', '#7d57a8'];
export const CROWN =
  path('M-13 0l-3-17 9 7 7-12 7 12 9-7-3 17z', butter[1], MEDIUM) + disc(0, -5, 2.4, cherry[1], FLAT);
const STONE: Paint = ['#ece4df', '#d8cdc9', '#b5a8ab'];
const COURSE = 36;
const DADO = 300;

function masonry(): string {
  const top = (row: number) => DADO - COURSE * (row + 1);
  const joints = repeat(
    22,
    (row) =>
      `M${LEFT} ${top(row)}h${WIDTH}${across(64, (x) => `M${x} ${top(row)}v${COURSE}`, (row % 2) * 32)}`,
  );
  const odd = strewn(60, [-5, 0, 20, 14], (column, row, index) =>
    box(column * 64 + (row % 2) * 32, top(row), 64, COURSE, 0, index % 2 ? '#bfb4bd' : '#d6cdd0', FLAT),
  );
  return band(LEFT, FLOOR_TOP - LEFT, '#cbc1c7') + odd + streak(joints, '#a99daa', 2);
}

function arcade(): string {
  const arch = (x: number) =>
    path(
      `M${x - 23} 430v-74q2-24 23-36q21 12 23 36v74z`,
      '#8f8499',
      `stroke="${STONE[0]}" stroke-width="4"`,
    ) + path(`M${x - 20} 428v-72q2-21 20-32q-10 14-11 32v72z`, '#4a2c2022', FLAT);
  return (
    band(DADO, FLOOR_TOP - DADO, '#b5a9b6') +
    across(62, arch) +
    band(DADO - 4, 11, STONE[0], MEDIUM) +
    band(FLOOR_TOP - 13, 13, STONE[1], MEDIUM)
  );
}

function flagstones(): string {
  const depths = [0, 26, 60, 104, 160];
  const flags = depths.slice(1).map((near, row) => {
    const far = depths[row] ?? 0;
    const flag = (x: number, index: number) =>
      path(
        `M${onFloor(x, far)}L${onFloor(x + 72, far)}L${onFloor(x + 72, near)}L${onFloor(x, near)}z`,
        ['#d9cfc6', '#cbbfb9', '#e2d9cf'][(index + row * 2) % 3],
        `stroke="#a3969a" ${MEDIUM}`,
      );
    return across(72, flag, row * 36);
  });
  return [
    ...flags,
    path(floorPatch(80, 0, 164), cherry[2], MEDIUM),
    path(floorPatch(70, 0, 168), '#d24a48', `stroke="${butter[1]}" stroke-width="3"`),
    shadowOfWall(),
    shrunk(CROWN, 300, 590, 1.3),
  ].join('');
}

/** The arch's stones, along the curve of the pane. */
function arch(): string {
  const joints = repeat(6, (index) => {
    const t = (index + 0.4) / 6.2;
    const x = 154 * (1 - t) ** 2 + 300 * t * (1 - t);
    const y = 168 * (1 - t) ** 2 + 164 * t * (1 - t) + 46 * t * t;
    return shrunk(path('M-9 0h18', 'none', FINE), x, y, 1, -8 - t * 68);
  });
  return (
    streak(PANE, INK, 22) +
    streak(PANE, STONE[0], 17) +
    shrunk(mirrored(joints + path('M145 196h18M145 228h18', 'none', FINE)), 300, 0)
  );
}

function tapestry(paint: Paint): string {
  const cloth = 'M-62 0h124v276l-62 18-62-18z';
  const sprigs = repeat(6, (row) =>
    repeat(3, (column) => path(`M${column * 36 - 36} ${14 + row * 44}l6 9-6 9-6-9z`, '#ffffff40', FLAT)),
  );
  return [
    path(cloth, SHADOW, `${FLAT} transform="translate(6 5)"`),
    path(cloth, paint[0]),
    path('M-55 2v269l55 16 55-16V2', 'none', `stroke="${butter[1]}" stroke-width="3"`),
    sprigs,
    tube('M-66 1h132', butter[2], 4) + mirrored(ball(68, 1, 6, butter)),
  ].join('');
}

function banner(paint: Paint): string {
  return (
    form('M-20 0h40v76l-20-13-20 13z', paint, 3) +
    shrunk(donut({ icing: butter, topping: 'none' }), 0, 42, 0.62) +
    shrunk(CROWN, 0, 27, 0.6) +
    tube('M-24 1h48', wood[1], 3)
  );
}

function throne(): string {
  return [
    mirrored(slab(50, -112, 12, 112, 3, butter) + ball(56, -118, 9, butter)),
    form('M-52 0v-108q8-36 52-56q44 20 52 56v108z', butter),
    path('M-42 0v-106q7-29 42-46q35 17 42 46v106z', cherry[2], MEDIUM),
    mirrored(repeat(4, (stud) => disc(35, -20 - stud * 26, 2, butter[1], FLAT))),
  ].join('');
}

/** A great hall, with the throne pushed back to make room. */
export function greatHall(): string {
  const pillar = (x: number) =>
    slab(x - 20, LEFT, 40, FLOOR_TOP - LEFT, 0, STONE) +
    slab(x - 28, 290, 56, 18, 4, STONE) +
    slab(x - 28, 424, 56, 24, 4, STONE);
  return [
    roundPane(PANE, masonry()),
    arcade(),
    flagstones(),
    arch(),
    shrunk(tapestry(ROYAL), 70, 2) + shrunk(tapestry(ROYAL), 530, 2),
    shrunk(banner(cherry), 172, 4) + shrunk(banner(cherry), 428, 4),
    [-44, 644, -260, 860].map(pillar).join(''),
    [-152, 752].map((x) => shrunk(banner(cherry), x, 70, 2)).join(''),
    shrunk(throne(), 300, 452),
    band(-44, 22, STONE[1], ''),
    across(44, (x) => path(`M${x - 10} -22h20q0 14-10 14t-10-14z`, STONE[0], MEDIUM)),
    path(`M300 ${LEFT}V0`, 'none', 'stroke-width="4" stroke-dasharray="5 6"'),
  ].join('');
}

/** Black oak, bound with iron. */
export function oakShelf(x: number, y: number, width: number): string {
  const strap = (left: number) => box(left, y - 1, 7, 11, 2, slate[0], FINE);
  return (
    box(x + 6, y + 6, width - 10, 6, 0, SHADOW, FLAT) +
    slab(x, y, width, 8, 1, chocolate) +
    strap(x + 12) +
    strap(x + width - 19)
  );
}

/** The chandelier, which is a donut, a torch and the sill. */
export function flames(pose: Pose): string {
  const flicker = (index: number, scale: number) =>
    shrunk(flame(), 0, 0, scale * (index % 2 === pose ? 1 : 0.85), index % 2 === pose ? 7 : -7);
  const candle = (index: number) =>
    shrunk(
      halo(0, -22, 15) + box(-3.5, -16, 7, 17, 2, cream[0], FINE) + shrunk(flicker(index, 0.3), 0, -22),
      [-46, -24, 24, 46][index] ?? 0,
      index % 3 ? 4 : -3,
    );
  const ring = `<g transform="scale(2.9 1.7)" stroke-width="1.1">${lyingDonut()}</g>`;
  const torch =
    halo(0, -16, 38 + pose * 3) +
    shrunk(flicker(0, 0.7), 0, -16) +
    form('M-9 -4h18l-6 34h-6z', wood, 2) +
    box(-11, -6, 22, 7, 2, slate[1], MEDIUM);
  return [
    path('M300 0l-22 22M300 0l22 22', 'none', MEDIUM),
    shrunk(ring + repeat(4, candle), 300, 32, 0.85),
    shrunk(torch, 207, 356),
    slab(132, 262, 336, 13, 2, STONE),
  ].join('');
}
