import type { Donut } from '../../../shared/recipes/content/ingredients';
import { around } from '../forms';
import { PAINT, type Paint } from '../palette';
import { disc, FLAT, repeat, streak } from '../shapes';
import { at, circle, litLumps, litRing, type Point } from './rings';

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
  /** How far a glaze spreads, against the usual, so that some of every dough shows. */
  spread: number;
  /** Where a glaze catches the light. */
  shine: string;
}

const RAISED = circle(143) + circle(34, -2);
const COCOA = 'M-143 0c0-84 58-131 143-131s143 47 143 131s-58 131-143 131s-143-47-143-131z' + circle(28);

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
const GINGERBREAD = `M${corner(-0.07, 143)}${repeat(6, (index) => `Q${corner(index, 148)} ${corner(index + 0.07, 143)}L${corner(index + 0.5, 124)} ${corner(index + 0.93, 143)}`)}z${circle(33)}`;
const PIPING = `M${corner(0, 133)}${repeat(6, (side) => repeat(4, (loop) => `Q${corner(side + (loop + 0.5) / 4, loop % 3 ? 96 : 104)} ${corner(side + (loop + 1) / 4, [119, 115, 119, 133][loop] ?? 0)}`))}`;

/** Where one billow meets the next, in turns and from the middle. */
const DIPS: Point[] = [
  [0.03, 112],
  [0.11, 122],
  [0.28, 104],
  [0.36, 122],
  [0.53, 104],
  [0.61, 122],
  [0.78, 104],
  [0.86, 120],
  [1.03, 112],
];
const BILLOWS = DIPS.slice(1).map(([turns, radius], index) => {
  const bulge = Math.round((turns - (DIPS[index]?.[0] ?? 0)) * 385);
  return `A${bulge} ${bulge} 0 0 1 ${at(turns, radius)}`;
});
const CLOUD = `M${at(0.03, 112)}${BILLOWS.join('')}z${circle(31)}`;

export const DOUGH_ART: Record<Donut['dough'], Dough> = {
  raised: {
    paint: PAINT.dough,
    outline: RAISED,
    spread: 1.04,
    body: (paint) => litRing(RAISED, paint),
    shine: 'M-108 -38A114 114 0 0 1 -56 -100M-37 -109l7-2M-113 -18v1',
  },
  cocoa: {
    paint: ['#a06640', '#84502f', '#683a23'],
    outline: COCOA,
    spread: 0.94,
    body: (paint) => litRing(COCOA, paint),
    crust:
      streak(
        'M128 -28l5 18-6 14 4 18M-126 40l10 16-2 12 14 16M52 114l18-3 10-10 16-3M-44 116l16 5 14-3M88 -96l14 10 2 12M60 40l14 8 2 14 14 8M20 70l6 14 14 6',
        '#4f2a19',
        3,
      ) +
      repeat(26, (crumb) => disc(...around(crumb * 0.382, 62 + ((crumb * 29) % 64)), 2.2, '#b07a54', FLAT)),
    shine: 'M-92 -34A98 98 0 0 1 -50 -85M-31 -93l6-2',
  },
  cruller: {
    paint: ['#ffdf9c', '#f0b458', '#cf8535'],
    outline: CRULLER,
    spread: 0.94,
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
    spread: 1.06,
    body: (paint) => litLumps(BALL_OUTLINES, paint),
    creases: repeat(BALLS, (ball) => `M${joint(ball, 115)}Q${joint(ball + 0.12, 90)} ${joint(ball, 64)}`),
    shine: repeat(BALLS, (ball) => `M${at(ball / BALLS, 94)}m-22 -8q3-11 14-14`),
  },
  gingerbread: {
    paint: ['#dc9450', '#c57435', '#a55827'],
    outline: GINGERBREAD,
    spread: 0.85,
    body: (paint) => litRing(GINGERBREAD, paint),
    crust:
      repeat(30, (speck) => disc(...around(speck * 0.382, 52 + ((speck * 29) % 50)), 2, '#8a451e', FLAT)) +
      streak(PIPING, PAINT.cream[1], 4.5),
    shine: 'M-82 -24v-22l38-23M-28 -78l5-3',
  },
  cloud: {
    paint: ['#ffffff', '#f0f6ff', '#b4cdf5'],
    outline: CLOUD,
    spread: 0.86,
    body: (paint) => litRing(CLOUD, paint),
    creases: DIPS.slice(1)
      .map(
        ([turns, radius]) =>
          `M${at(turns, radius)}Q${at(turns + 0.004, radius - 8)} ${at(turns - 0.014, radius - 14)}`,
      )
      .join(''),
    shine: 'M-84 -30q0-26 24-32M-42 -78q10-12 26-10',
  },
};
