import type { Donut } from '../../../shared/recipes/content/ingredients';
import { around } from '../forms';
import { PAINT, type Paint } from '../palette';
import { disc, FLAT, repeat, streak } from '../shapes';
import { at, circle, litLumps, litRing, ring, wavy, type Point } from './rings';

export interface Dough {
  paint: Paint;
  /** The silhouette, and then the hole. */
  outline: string;
  /** The body in any paint: a glaze takes the shape of what it lies on. */
  body: (paint: Paint) => string;
  /** Folds deep enough to show through a glaze. */
  creases?: string;
  /** Marks that a glaze covers. */
  crust?: string;
  /** Where a glaze catches the light. */
  shine: string;
}

const RAISED = circle(143) + circle(34, -2);
const COCOA =
  'M-143 0c0-88 56-129 143-129s143 41 143 129s-56 129-143 129s-143-41-143-129z' +
  wavy(Array.from({ length: 12 }, (_, index) => (index % 2 ? 20 : 36)));
const RING_SHINE = 'M-98 -38A104 104 0 0 1 -52 -92M-33 -100l6-2M-103 -19v1';

const TWISTS = 9;
const twistAt = (twist: number, radius: number) => at(twist / TWISTS, radius);
const twistFold = (twist: number) =>
  `M${twistAt(twist - 1.3, 40)}Q${twistAt(twist - 1.05, 104)} ${twistAt(twist, 126)}`;
const twistRim = (twist: number) =>
  `C${twistAt(twist + 0.1, 152)} ${twistAt(twist + 0.75, 154)} ${twistAt(twist + 1, 126)}`;
const TWIST_OUTLINES = Array.from(
  { length: TWISTS },
  (_, twist) =>
    `${twistFold(twist)}${twistRim(twist)}Q${twistAt(twist - 0.05, 104)} ${twistAt(twist - 0.3, 40)}L0 0z`,
);
const CRULLER = `M${twistAt(0, 126)}${repeat(TWISTS, twistRim)}zM${twistAt(-0.3, 40)}${repeat(TWISTS, (twist) => `Q${twistAt(twist + 0.2, 33)} ${twistAt(twist + 0.7, 40)}`)}z`;

const BALLS = 8;
const joint = (ball: number, radius: number) => at((ball + 0.5) / BALLS, radius);
const MOCHI = `M${joint(0, 115)}${repeat(BALLS, (ball) => `A45 45 0 0 1 ${joint(ball + 1, 115)}`)}zM${joint(0, 64)}${repeat(BALLS, (ball) => `A40 40 0 0 0 ${joint(ball + 1, 64)}`)}z`;
const BALL_OUTLINES = Array.from(
  { length: BALLS },
  (_, ball) =>
    `M${joint(ball, 115)}A45 45 0 0 1 ${joint(ball + 1, 115)}L${joint(ball + 1, 64)}A40 40 0 0 1 ${joint(ball, 64)}z`,
);

const corner = (index: number, radius: number) => at(index / 6, radius);
const hexagon = (radius: number) => `M${repeat(6, (index) => `${corner(index, radius)} `)}z`;
const GINGERBREAD = hexagon(143) + hexagon(40);

/** Where one billow meets the next, in turns and from the middle. */
const DIPS: Point[] = [
  [0.03, 120],
  [0.11, 126],
  [0.25, 114],
  [0.32, 124],
  [0.45, 116],
  [0.53, 126],
  [0.6, 122],
  [0.73, 114],
  [0.8, 124],
  [0.89, 114],
  [1.03, 120],
];
const BILLOWS = DIPS.slice(1).map(([turns, radius], index) => {
  const bulge = Math.round((turns - (DIPS[index]?.[0] ?? 0)) * 420);
  return `A${bulge} ${bulge} 0 0 1 ${at(turns, radius)}`;
});
const CLOUD = `M${at(0.03, 120)}${BILLOWS.join('')}zM${at(0, 41)}${repeat(5, (puff) => `Q${at((puff + 0.5) / 5, 22)} ${at((puff + 1) / 5, 41)}`)}z`;

export const DOUGH_ART: Record<Donut['dough'], Dough> = {
  raised: {
    paint: PAINT.dough,
    outline: RAISED,
    body: (paint) => litRing(RAISED, paint),
    shine: RING_SHINE,
  },
  cocoa: {
    paint: ['#96603f', '#7b472c', '#5c3320'],
    outline: COCOA,
    body: (paint) => litRing(COCOA, paint),
    crust:
      streak(
        'M128 -28l5 18-6 14 4 18M-126 40l10 16-2 12 14 16M52 114l18-3 10-10 16-3M-44 116l16 5 14-3M88 -96l14 10 2 12M60 40l14 8 2 14 14 8M20 70l6 14 14 6',
        '#3f2115',
        4,
      ) +
      repeat(26, (crumb) => disc(...around(crumb * 0.382, 62 + ((crumb * 29) % 64)), 2.2, '#b07a54', FLAT)),
    shine: RING_SHINE,
  },
  cruller: {
    paint: ['#ffdf9c', '#f0b458', '#cf8535'],
    outline: CRULLER,
    body: (paint) => litLumps(TWIST_OUTLINES, paint),
    creases: repeat(TWISTS, twistFold),
    crust: streak(
      repeat(
        TWISTS,
        (twist) => `M${twistAt(twist - 0.45, 76)}Q${twistAt(twist - 0.1, 112)} ${twistAt(twist + 0.5, 130)}`,
      ),
      '#d9923f',
      3,
    ),
    shine: [6.5, 7.5, 8.5]
      .map(
        (twist) => `M${twistAt(twist - 0.45, 80)}Q${twistAt(twist - 0.3, 96)} ${twistAt(twist - 0.05, 106)}`,
      )
      .join(''),
  },
  mochi: {
    paint: ['#fffaf0', '#fcebd2', '#e9c7a0'],
    outline: MOCHI,
    body: (paint) => litLumps(BALL_OUTLINES, paint),
    creases: repeat(BALLS, (ball) => `M${joint(ball, 115)}Q${joint(ball + 0.12, 90)} ${joint(ball, 64)}`),
    shine: repeat(BALLS, (ball) => `M${at(ball / BALLS, 94)}m-22 -8q3-11 14-14`),
  },
  gingerbread: {
    paint: ['#dc9450', '#bf6f32', '#964c22'],
    outline: GINGERBREAD,
    body: ([light, base, shade]) =>
      ring(GINGERBREAD, shade, FLAT) +
      ring(`M${corner(4, 143)} ${corner(5, 143)} ${corner(0, 143)} ${corner(1, 143)}z`, light, FLAT) +
      ring(hexagon(129) + hexagon(52), base, FLAT),
    creases: repeat(
      6,
      (index) => `M${corner(index, 143)}L${corner(index, 130)}M${corner(index, 40)}L${corner(index, 52)}`,
    ),
    crust: repeat(30, (speck) =>
      disc(...around(speck * 0.382, 60 + ((speck * 29) % 50)), 2.4, '#7d3c1a', FLAT),
    ),
    shine: 'M-92 -22v-30l46-27M-30 -88l5-3',
  },
  cloud: {
    paint: ['#ffffff', '#f4f8ff', '#bfd0f2'],
    outline: CLOUD,
    body: (paint) => litRing(CLOUD, paint),
    creases: DIPS.slice(1)
      .map(
        ([turns, radius]) =>
          `M${at(turns, radius)}Q${at(turns + 0.004, radius - 13)} ${at(turns - 0.016, radius - 21)}`,
      )
      .join(''),
    shine: 'M-96 -42q2-26 26-30M-46 -92q10-14 28-12',
  },
};
