import type { StationId, WareId } from '../../../../shared/branches/content/stations';
import { drawing } from '../../drawing';
import { ball, FINE, form, mirrored, shrunk, slab, starOutline, tube, twinkle } from '../../forms';
import { icon } from '../../kitchen/icon';
import { SNORE } from '../../kitchen/trinkets';
import { INK, PAINT, type Paint } from '../../palette';
import { pine } from '../../regulars/scenes/scenery';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, leaf } = PAINT;
const { mint, plum, sky, slate, steel, strawberry, wood } = PAINT;

const lit = (x: number, y: number) => box(x, y, 9, 11, 2, butter[1], FINE);
const hut = (x: number, wall: Paint, roof: Paint) =>
  shrunk(
    slab(-17, -24, 34, 24, 1, wall) + form('M-22 -23l8-15h28l8 15z', roof, 3) + lit(-11, -18) + lit(2, -18),
    x,
    0,
  );

/** Each stands on the origin, and fits 110 by 76 px. */
// prettier-ignore
const STATION_ART: Record<StationId, string[]> = {
  junction: [
    hut(-28, cream, cherry), hut(28, cream, cherry), slab(-19, -56, 38, 56, 9, cherry), form('M-18 -70h36l5 15-11-3-6 4-6-4-6 4-6-4-11 3z', strawberry, 2),
    disc(0, -35, 11, cream[0], FINE), path('M0 -42v7l5 2', 'none', FINE), path('M-7 0v-10q7-10 14 0v10z', butter[1], FINE),
  ],
  halt: [
    tube('M34 0v-44q0-12 10-8', slate[1], 2), ball(45, -46, 6, butter), shrunk(hut(0, sky, blueberry), -10, 0, 1.2),
    form('M-30 -45q10-26 32-18q14 6 18 18l-10-4-2 4z', plum, 3), ball(21, -43, 5, cream), shrunk(SNORE, -42, -52, 0.9),
  ],
  viaduct: [
    box(-48, -10, 96, 10, 0, sky[2], FLAT), form(`M-50 0v-40h100v40h-8${'v-16a11 11 0 0 0-22 0v16h-9'.repeat(2)}v-16a11 11 0 0 0-22 0v16z`, dough, 3),
    repeat(9, (index) => streak(`M${-44 + index * 10} -38l6 7m0-7l-6 7`, dough[2], 1.5)), slab(-53, -46, 106, 8, 2, chocolate), shrunk(hut(0, cream, mint), 0, -46, 0.75),
  ],
  spa: [
    slab(-34, -34, 68, 34, 1, cream), form('M-26 -38q0-26 26-26t26 26z', apricot, 4), ball(0, -68, 4, butter), slab(-39, -41, 78, 8, 2, cream),
    repeat(3, (index) => path(`M${-26 + index * 20} 0v-20q6-10 12 0v20z`, chocolate[0], FINE)), mirrored(streak('M46 -12q-6-7 0-14t0-14', '#fff', 3.5)),
  ],
  sands: [
    slab(-42, -34, 38, 34, 1, cream), streak('M-35 -32v30M-11 -32v30', strawberry[1], 5), form('M-47 -33l24-22 24 22z', sky, 3), box(-29, -22, 12, 22, 2, butter[1], FINE),
    tube('M24 0l5-44', wood[1], 2), shrunk(form('M-24 0q4-20 24-20t24 20z', butter, 2) + path('M-8 0q0-14 8-20q8 6 8 20z', cherry[1], FINE), 29, -40, 1, 8), ball(40, -7, 7, mint),
  ],
  mills: [
    hut(28, dough, slate), form('M-30 0l7-44h22l7 44z', cream, 3), form('M-26 -43q14-20 28 0z', cherry, 2), box(-17, -15, 10, 15, 4, wood[2], FINE),
    repeat(4, (index) => shrunk(box(0, -34, 10, 26, 1, sky[0], FINE) + path('M0 0v-34M0 -21h10', 'none', FINE), -12, -44, 1, 40 + index * 90)), disc(-12, -44, 3.5, wood[1], FINE),
  ],
  summit: [
    form('M-48 0q-2-18 14-24q-2-16 14-22q2-12 16-14q6-4 2-12q18 6 16 24q14 6 12 22q18 6 16 26z', ['#fff', cream[0], dough[0]], 5),
    streak('M-32 -23q28 8 54-3M-18 -45q16 5 30-3', dough[2], 2), shrunk(hut(0, wood, cherry), 28, 0, 0.85), path('M-2 -72l-16 4 16 5', cherry[1], FINE),
  ],
  end: [
    hut(-26, mint, chocolate), tube('M14 0v-22M40 0v-22', wood[2], 4), slab(6, -30, 42, 12, 2, cherry), disc(15, -24, 4, cream[0], FINE), disc(39, -24, 4, cream[0], FINE),
    tube('M2 0v-62', cream[0], 2.5), shrunk(box(0, -4, 26, 8, 1, cherry[1], FINE) + box(17, -4, 4, 8, 0, '#fff', FLAT), 2, -58, 1, -14), ball(27, -37, 5, dough),
  ],
};

export function drawStation(station: StationId): string {
  return drawing(116, 86, shrunk(STATION_ART[station].join('') + slab(-55, -1, 110, 7, 3, steel), 58, 78));
}

const wheels = mirrored(disc(11, 15, 5, slate[1]));

// prettier-ignore
const WARE_ART: Record<WareId, string[]> = {
  coal: [ball(-8, -5, 9, slate), ball(9, -4, 8, slate), ball(1, -12, 8, slate), form('M-20 -2h40l-6 22h-28z', cherry, 3), twinkle(14, -16, 6, butter[1], FINE)],
  'dining-car': [ball(0, -14, 4, butter), form('M-18 10q0-22 18-22t18 22z', steel, 3), slab(-22, 10, 44, 7, 3, butter)],
  'first-class': [shrunk(form('M-21 -13h42v8q-6 5 0 10v8h-42v-8q6-5 0-10z', butter, 2) + path(starOutline(5, 9, 4), cherry[1], FINE), 0, 0, 1, -18)],
  'guards-van': [slab(-18, -10, 36, 24, 2, leaf), box(-21, -15, 42, 6, 3, slate[1]), lit(-12, -5), lit(3, -5), wheels],
  spares: [shrunk(path(starOutline(8, 13, 9), steel[1]) + disc(0, 0, 3.5, slate[2], FLAT), -4, -8), tube('M10 0l6-17', cherry[1], 3), slab(-19, -2, 38, 22, 2, wood), path('M-19 9h38', 'none', FINE)],
  oil: [tube('M-12 2c-12-2-10 14 0 12M6 4l13-18', butter[2], 2.5), form('M-14 20v-14q10-16 22 0v14z', butter, 3), box(-7, -8, 8, 6, 2, cherry[1], FINE), path('M20 -7q-6 9 0 9t0-9z', slate[2], FLAT)],
  manual: [box(-13, -15, 30, 35, 3, cream[0]), slab(-17, -20, 31, 35, 3, blueberry), box(-10, -12, 17, 9, 2, cream[0], FINE), path('M2 15v8l3-3 3 3v-8z', cherry[1], FINE)],
  polish: [form('M-19 0v10q19 14 38 0v-10z', plum, 3), oval(0, 0, 19, 9, steel[0]), oval(0, 0, 10, 4, plum[1], FLAT), twinkle(10, -14, 9, butter[1], FINE), twinkle(-10, -16, 5, butter[1], FINE)],
};

export function drawWare(ware: WareId): string {
  return icon(WARE_ART[ware].join(''));
}

/** Bound to the right. */
export function drawTrain(): string {
  const wheel = (x: number, radius: number) => ball(x, -radius, radius, cherry);
  const train = [
    disc(22, -46, 6, '#fff', FINE) + disc(9, -49, 4, '#fff', FINE) + path('M-14 -10h10'),
    slab(-46, -29, 35, 22, 4, strawberry) + lit(-41, -25) + lit(-27, -25),
    path('M24 -24l-2-13h12l-2 13z', slate[1]) + slab(6, -25, 33, 18, 8, blueberry),
    slab(-7, -34, 20, 27, 2, blueberry) + box(-10, -38, 26, 5, 2, slate[2]) + lit(-2, -29),
    path('M36 -10l9 9h-11z', butter[1]) + disc(40, -18, 3.5, butter[0], FINE),
    wheel(-38, 5) + wheel(-19, 5) + wheel(3, 8) + wheel(18, 5) + wheel(29, 5),
  ];
  return drawing(98, 58, shrunk(train.join(''), 50, 56));
}

/** The country that the stations stand in. It stretches to any frame, as their places do. */
export function drawCountry(): string {
  const peak = (x: number, y: number, scale: number) =>
    shrunk(
      path('M-46 0L0 -62L46 0z', plum[0], FLAT) +
        path('M0 -62L46 0H14z', plum[1], FLAT) +
        path('M0 -62l16 22-10-3-6 8-6-8-10 3z', '#fff', FLAT),
      x,
      y,
      scale,
    );
  const tree =
    oval(0, 1, 11, 3, '#0002', FLAT) +
    box(-2, -8, 4, 9, 1, wood[2], FLAT) +
    disc(0, -16, 11, leaf[2], FLAT) +
    disc(-3, -19, 6, leaf[1], FLAT);
  const copse = (x: number, y: number) =>
    repeat(5, (index) => shrunk(tree, x + ((index * 37) % 66), y + index * 7));
  const field = (x: number, y: number, [light, base]: Paint) =>
    shrunk(
      box(0, 0, 76, 46, 8, light, FLAT) + repeat(4, (row) => streak(`M8 ${9 + row * 9}h60`, base, 2.5)),
      x,
      y,
      1,
      -9,
    );
  const sheep = (x: number, y: number) =>
    oval(x, y, 8, 5.5, '#fff', FLAT) + disc(x + 8, y - 2, 3, slate[2], FLAT);
  const coast = 'M-6 400q76 10 62 70t60 84t70 102';
  const river = 'M700 -10q-50 90-10 170t-4 160t0 110t-60 120t10 110';
  const compass =
    disc(0, 0, 30, cream[1], `stroke="${wood[1]}"`) +
    path(starOutline(4, 38, 9), butter[1], FINE) +
    path('M0 -38l6 32h-12z', cherry[1], FINE);
  return drawing(
    900,
    650,
    box(0, 0, 900, 650, 0, '#cfe6a8', FLAT),
    path('M0 0h400q-30 110-170 130T0 270z', '#e9f1e0', FLAT) +
      path('M900 300q-160 40-150 170t-190 180h340z', leaf[0], FLAT),
    oval(380, 400, 170, 70, '#dcedb8', FLAT) + oval(560, 130, 150, 90, '#e6ebb0', FLAT),
    streak(coast, butter[0], 84) + path(`${coast}H-6z`, sky[2], `stroke="#fff" stroke-width="5"`),
    streak('M14 580q7-7 14 0q7-7 14 0M64 620q7-7 14 0q7-7 14 0', '#fff', 2.5),
    streak(river, leaf[1], 26) + streak(river, sky[1], 18),
    peak(200, 76, 1) + peak(270, 92, 0.8) + peak(330, 56, 0.7) + peak(36, 236, 0.7),
    shrunk(pine(mint[2]), 176, 124, 0.4) +
      shrunk(pine(mint[2]), 92, 250, 0.4) +
      shrunk(pine(mint[2]), 350, 100, 0.4),
    field(380, 170, butter) +
      field(570, 200, apricot) +
      field(440, 520, strawberry) +
      field(520, 470, butter),
    copse(760, 30) + copse(170, 400) + copse(790, 330) + copse(440, 596) + copse(690, 560),
    sheep(360, 450) + sheep(386, 462) + sheep(560, 290) + sheep(90, 330) + sheep(112, 344),
    shrunk(compass, 836, 586),
  ).replace('<svg ', '<svg preserveAspectRatio="none" ');
}

/** In percent of the picture, which has no size of its own, so that the track keeps its gauge in any frame. */
type Spot = { x: number; y: number };

/** The track round `stops`, over a faint trace of the route that stands. */
export function drawLines(stops: Spot[], standing: Spot[]): string {
  const lap = (spots: Spot[], stroke: string) =>
    spots
      .map(({ x, y }, index) => {
        const before = spots.at(index - 1) ?? { x, y };
        return `<line x1="${before.x}%" y1="${before.y}%" x2="${x}%" y2="${y}%" ${stroke}/>`;
      })
      .join('');
  return `<svg xmlns="http://www.w3.org/2000/svg">${[
    lap(
      standing,
      `stroke="${INK}" stroke-width="4" stroke-linecap="round" stroke-dasharray="0 10" opacity=".55"`,
    ),
    lap(stops, `stroke="${wood[2]}" stroke-width="17" stroke-dasharray="5 8"`),
    lap(stops, `stroke="${INK}" stroke-width="10"`),
    lap(stops, `stroke="${strawberry[1]}" stroke-width="5"`),
  ].join('')}</svg>`;
}
