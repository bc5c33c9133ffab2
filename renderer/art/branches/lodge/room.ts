import { donut } from '../../donut';
import { ball, FINE, form, mirrored, shrunk, slab, tube } from '../../forms';
import type { Pose } from '../../kitchen/machines';
import { FLOOR_TOP, LEFT, WIDTH } from '../../kitchen/room';
import { PAINT, SHADOW, type Paint } from '../../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';
import { across, band, floorPatch, MEDIUM, onFloor, roundPane, shadowOfWall, strewn, within } from '../kit';
import { PANE } from './view';

const { blueberry, butter, cherry, chocolate, cream, dough, sky, wood } = PAINT;

export const FIR: Paint = ['#7fbf9a', '#4f9b78', '#3a785f'];
const LOG: Paint = ['#efc48d', '#dfa96c', '#c48a50'];
const STONES = ['#d5d0d2', '#c2bcc4', '#e2dbd5', '#b5b0bc', '#cfc4bc'];
const STEP = { run: 42, rise: 30, count: 14 };

/** The middle of a tread, counting from the bottom. */
export function tread(step: number): [x: number, y: number] {
  return [437 + step * STEP.run, 422 - step * STEP.rise];
}

export function logEnd(x: number, y: number, radius: number): string {
  return (
    disc(x, y, radius, dough[0], MEDIUM) + disc(x, y, radius * 0.5, 'none', `stroke="${dough[2]}" ${FINE}`)
  );
}

function logs(): string {
  const log = (row: number) => {
    const top = FLOOR_TOP - 32 - row * 32;
    return (
      band(top + 4, 5, LOG[0]) + band(top + 23, 9, LOG[2]) + streak(`M${LEFT} ${top}h${WIDTH}`, wood[2], 2)
    );
  };
  const knot = (x: number, y: number) =>
    streak(`M${x} ${FLOOR_TOP - 16 - Math.round(y / 32) * 32}h22m6 0h5`, LOG[2], 2);
  return band(LEFT, FLOOR_TOP - LEFT, LOG[1]) + repeat(26, log) + strewn(70, [-300, 0, 1200, 560], knot);
}

/** It runs up the left of the room, from behind the oven. */
function chimney(): string {
  const outline = `M-6 ${LEFT}H140V272q4 26 52 40V${FLOOR_TOP}H-24V312q16-14 18-40z`;
  const stones = repeat(27, (row) =>
    repeat(6, (column) => {
      const shift = (row % 2) * 21 + ((row * 7 + column * 3) % 5);
      return box(
        column * 42 - 46 + shift,
        414 - row * 27,
        37,
        23,
        10,
        STONES[(row * 3 + column * column) % STONES.length] ?? '',
        FLAT,
      );
    }),
  );
  return (
    path(outline, SHADOW, `${FLAT} transform="translate(7 0)"`) +
    path(outline, '#9d95a0', FLAT) +
    within(outline, stones) +
    path(outline)
  );
}

function stair(): string {
  const { run, rise, count } = STEP;
  const flight = `M416 452${repeat(count, () => `v${-rise}h${run}`)}V452z`;
  const parts = (draw: (x: number, y: number) => string) => repeat(count, (step) => draw(...tread(step)));
  return [
    parts((x, y) => tube(`M${x} ${y}v-46`, cream[1], 4) + oval(x, y - 20, 5, 8, cream[1], MEDIUM)),
    tube(`M437 376l${run * count} ${-rise * count}`, cherry[2], 6) + ball(435, 376, 8, cherry),
    path(flight, chocolate[0]),
    within(
      flight,
      streak(
        repeat(28, (board) => `M${437 + board * 21} 0V450`),
        chocolate[1],
        2,
      ),
    ),
    form('M524 452v-52q0-24 27-24t27 24v52z', FIR),
    path('M551 410c-14-9-7-20 0-12c7-8 14 3 0 12z', chocolate[2], FINE) + disc(533, 422, 3, butter[1], FINE),
    parts((x, y) => slab(x - 25, y, 48, 8, 3, LOG) + box(x - 15, y, 30, 8, 1, cherry[1], FINE)),
  ].join('');
}

function floor(): string {
  const diamond = (x: number, y: number) => path(`M${x - 8} ${y}l8-5 8 5-8 5z`, cream[0], FLAT);
  return [
    band(FLOOR_TOP, 160, '#b9794a'),
    across(76, (x) =>
      path(
        `M${onFloor(x, 0)}L${onFloor(x + 38, 0)}L${onFloor(x + 38, 160)}L${onFloor(x, 160)}z`,
        '#c48652',
        `stroke="${wood[2]}" ${MEDIUM}`,
      ),
    ),
    shadowOfWall(),
    streak(
      repeat(29, (tassel) => `M${onFloor(202 + tassel * 7, 120)}v8`),
      cream[0],
      2.5,
    ),
    path(floorPatch(100, 46, 122), cherry[2], MEDIUM),
    path(floorPatch(86, 62, 104), cherry[1], `stroke="${cream[0]}" ${MEDIUM}`),
    repeat(13, (index) => diamond(174 + index * 21, 553) + diamond(198 + index * 17, 494)),
  ].join('');
}

function skis(paint: Paint): string {
  return mirrored(
    shrunk(slab(-4, -50, 8, 100, 4, paint) + box(-5, -16, 10, 6, 1, cream[0], FINE), 0, 0, 1, 20),
  );
}

/** The window's frame is the gable, with antlers where its beams cross. */
function gable(): string {
  const antler = tube('M8 -4q26-2 30-26M22 -8q-3-8-1-16M32 -16q10 0 15-7', cream[1], 3.5);
  return [
    mirrored(slab(150, 118, 15, 150, 2, FIR)),
    mirrored(shrunk(slab(-14, -9, 194, 17, 3, chocolate), 0, 46, 1, 24.5)),
    shrunk(mirrored(antler) + shrunk(donut(), 0, 0, 0.85), 0, 42),
  ].join('');
}

/** A hall of logs, with a chimney on one side and the stair on the other. */
export function hall(): string {
  const icicles = repeat(9, (index) => {
    const x = 12 + index * 15;
    return path(
      `M${x - 5} ${52 + x * 0.455}l5 ${16 + ((index * 7) % 13)} 5-${12 + ((index * 7) % 13)}z`,
      '#f2fbff',
      `stroke="${sky[2]}" stroke-width="1"`,
    );
  });
  return [
    roundPane(PANE, logs()),
    chimney(),
    floor(),
    stair(),
    shrunk(mirrored(icicles) + gable(), 300, 0),
    shrunk(skis(blueberry), 220, 366) +
      shrunk(skis(cherry), -110, 200, 1.4) +
      shrunk(skis(FIR), 700, 80, 1.2),
    slab(LEFT - 5, -50, WIDTH + 10, 30, 0, chocolate),
    across(100, (x) => logEnd(x, -35, 19)),
  ].join('');
}

/** Half a log, on two pegs. */
export function logShelf(x: number, y: number, width: number): string {
  return (
    box(x + 4, y + 7, width - 2, 7, 3, SHADOW, FLAT) +
    slab(x, y, width, 9, 4, chocolate) +
    logEnd(x + 14, y + 9, 4.5) +
    logEnd(x + width - 14, y + 9, 4.5)
  );
}

/** Snow against the glass, and a line of woollens drying under it. */
export function sill(pose: Pose): string {
  const sock = (paint: Paint) =>
    path('M-5 0h11v17q0 4-4 6l-8 4q-8-2-4-8l5-4z', paint[1], MEDIUM) +
    streak('M-3 9h7', cream[0], 2.5) +
    box(-6, -1, 13, 6, 2, cream[0], FINE);
  const line =
    path('M0 0q50 14 100 0', 'none', FINE) +
    [cherry, FIR, butter, blueberry]
      .map((paint, index) =>
        shrunk(sock(paint), 17 + index * 22, index % 3 ? 7 : 4, 0.85, index % 2 === pose ? 7 : -5),
      )
      .join('');
  return [
    shrunk(mirrored(path('M150 263v-24q-10 14-30 15t-44 9z', '#fff', `stroke="${sky[1]}" ${FINE}`)), 300, 0),
    shrunk(line, 156, 273) + shrunk(line, 344, 273),
    slab(132, 262, 336, 12, 5, chocolate),
  ].join('');
}
