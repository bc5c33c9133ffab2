import type { FeatureId } from '../../../../shared/branches/content/helps';
import { drawing } from '../../drawing';
import { ball, FINE, form, mirrored, shrunk, slab, tube, twinkle } from '../../forms';
import { fredStanding } from '../../fred';
import { flame, mug, SNORE, sun } from '../../kitchen/trinkets';
import { PAINT } from '../../palette';
import { glow, pine } from '../../regulars/scenes/scenery';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';
import { within } from '../kit';

const { blueberry, butter, cherry, cream, dough, mint, sky, slate, steel, strawberry, wood } = PAINT;

/** Each is centred on the origin, and fits 72 px. */
// prettier-ignore
const FEATURE_ART: Record<FeatureId, string[]> = {
  sun: [
    box(-25, -28, 50, 52, 4, sky[1]), shrunk(sun(), 0, -3, 0.95), tube('M-25 -28h50v52h-50z', cream[0], 3),
    mirrored(form('M30 -32h-16q2 18 12 24l-3 28h7z', cherry, 2)), slab(-33, 24, 66, 8, 3, wood),
  ],
  stove: [
    glow(0, 8, 36), tube('M4 -10v-18h20', steel[2], 7), mirrored(tube('M14 24l4 7', slate[2], 4)),
    slab(-22, -12, 44, 38, 10, slate), box(-14, -4, 28, 23, 7, cherry[2]), shrunk(flame(), 0, 7, 0.48), slab(-25, -16, 50, 7, 3, slate),
  ],
  draught: [
    box(-4, -28, 34, 52, 3, blueberry[2]), path('M30 -28l-14 8v50l14-6z', sky[0]), path('M-4 -28l5 12 4-12 4 8 4-8', '#fff', FINE),
    tube('M10 -6h-30a7 7 0 1 1 7-8M8 5h-38M10 15h-24a6 6 0 1 0 6 8', '#fff', 2.5), twinkle(-27, 20, 6, sky[1], FINE),
  ],
  creak: [
    box(-28, 16, 56, 10, 1, '#3a2218'), form('M-33 14l30-12 3 5-4 2 3 4-28 11z', dough, 2), form('M33 14l-28-14-2 6 4 1-3 5 25 12z', dough, 2),
    tube('M-22 8l-3-10', steel[1], 1.5), path('M-29 -1l8-3'), tube('M0 -10l4-7-7-4 4-8M-13 -10l-5-11M14 -11l7-10', butter[1], 2.5),
  ],
};

export function drawFeature(feature: FeatureId): string {
  return drawing(72, 72, shrunk(FEATURE_ART[feature].join(''), 36, 36));
}

/** Tiles both ways. */
export function drawLogWall(): string {
  const log = (y: number, knot: number) =>
    [
      box(0, y, 360, 40, 0, '#ecc48f', FLAT) + box(0, y + 29, 360, 11, 0, '#dfb079', FLAT),
      streak(`M0 ${y + 39}h360`, wood[1], 2) + streak(`M${knot} ${y + 18}h60m14 0h12`, '#dfb079', 2),
      streak(`M${(knot + 150) % 300} ${y + 8}h46`, '#f7dab0', 2.5),
    ].join('');
  return drawing(360, 120, log(0, 30), log(40, 220), log(80, 110));
}

/** A gable window on the peaks, between a pair of skis and a cuckoo clock. */
export function drawLodgeWindow(): string {
  const frame = 'M70 140V52L160 8l90 44v88z';
  const ski = (turn: number, colour: string) =>
    shrunk(tube('M0 50v-92q0-9 6-12', colour, 5), 30, 88, 1, turn);
  const clock = [
    path('M-7 20v34M7 20v22', 'none', FINE) + slab(-11, 50, 8, 15, 4, butter) + slab(3, 38, 8, 15, 4, butter),
    form('M-19 24v-34l19-16 19 16v34z', wood, 3) + tube('M-24 -7l24-21 24 21', mint[2], 3),
    disc(0, 8, 11, cream[0], FINE) + path('M0 1v7l5 2', 'none', FINE) + ball(0, -11, 4.5, cherry),
  ].join('');
  return drawing(
    320,
    156,
    path(frame, sky[1]),
    path('M70 140v-24l42-56 30 36 34-52 74 80v16z', blueberry[0], FLAT),
    path('M112 60l15 18-11-2-6 8-4-8-7 1zM176 44l24 26-14-3-8 10-7-10-11 2z', '#fff', FLAT),
    path('M70 140v-14q50-16 90-2t90-4v20z', '#fff', FLAT),
    shrunk(pine(mint[2]), 92, 134, 0.5) + shrunk(pine(mint[2]), 226, 134, 0.6),
    repeat(9, (index) => disc(86 + index * 18, 56 + ((index * 29) % 50), 1.8, '#fff', FLAT)),
    tube(`${frame}M130 24v116M190 24v116`, wood[1], 4) + slab(60, 140, 200, 11, 3, wood),
    ski(-14, cherry[1]) + ski(14, blueberry[1]),
    shrunk(clock, 290, 72),
  );
}

/** An arrow from one step up to the next, `width` thick. */
export function drawHelp(width: number): string {
  const head = 6 + width / 2;
  const arrow = [
    tube('M12 50q50 4 58-26', strawberry[1], width),
    shrunk(path(`M${-head} 2L0 ${-head - 3}L${head} 2z`, strawberry[1]), 70, 24, 1, 14),
    streak('M12 50q50 4 58-26', strawberry[1], width),
  ];
  return drawing(90, 64, ...arrow);
}

export function drawScorch(): string {
  return drawing(44, 48, shrunk(flame(cherry), 22, 24));
}

/** Fred, asleep in the hall once there is nobody left in it. */
export function drawFireside(isRetired: boolean): string {
  const armchair = [
    slab(-46, -104, 92, 96, 26, cherry) +
      within('M-60 -190h120v150h-120z', shrunk(fredStanding('asleep', 0, undefined, isRetired), 0, 4, 0.66)),
    form('M-36 -48q36-10 72 0l4 46h-80z', blueberry) +
      streak('M-36 -32h72M-38 -16h76M-14 -50v46M14 -50v46', butter[0], 2),
    mirrored(slab(34, -60, 22, 58, 10, cherry)) + shrunk(SNORE, 46, -118) + shrunk(SNORE, 62, -132, 0.7),
  ].join('');
  const woodpile = repeat(5, (index) => {
    const [x, y] = index < 3 ? [index * 20, -10] : [index * 20 - 50, -27];
    return disc(x, y, 10, wood[2]) + disc(x, y, 6, dough[0], FLAT);
  });
  const table =
    tube('M0 -2v-34M-12 -2h24', wood[2], 4) + slab(-22, -42, 44, 8, 3, wood) + shrunk(mug(mint), 2, -57, 0.7);
  return drawing(
    280,
    156,
    oval(140, 144, 104, 10, butter[1]),
    shrunk(woodpile, 16, 142),
    shrunk(armchair, 140, 146),
    shrunk(table, 236, 144),
  );
}
