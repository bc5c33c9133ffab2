import { VALES } from '../../../shared/commissions/content/vales';
import { drawing, placed } from '../drawing';
import { form, shrunk } from '../forms';
import { PAINT, type Paint } from '../palette';
import { disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { balloon, duck, sailingBoat, sheep, tuft } from '../town/countryside';
import type { Point, Spot } from '../town/projection';
import { bush, flowers, pine, tree } from '../town/props';
import { pick, scatter } from '../town/scatter';
import { boulder, reeds, ripple } from './terrain';

/** The map of the vales: two rows of four, with one road that runs out along the top and back along the bottom. */

const { apricot, butter, cherry, cream, dough, leaf, mint, plum, sky, strawberry, wood } = PAINT;

export const ATLAS = { width: 1240, height: 720 };
const VALE = { width: 300, height: 346 };
const MARGIN: Spot = [20, 14];
const ORIGIN: Point = [0, 0, 0];

function cornerOf(vale: number): Spot {
  const [column, row] = vale < 4 ? [vale, 0] : [7 - vale, 1];
  return [MARGIN[0] + column * VALE.width, MARGIN[1] + row * VALE.height];
}

/** The middle of the top of a vale's name. */
export function bannerSpot(vale: number): Spot {
  const [left, top] = cornerOf(vale);
  return [left + VALE.width / 2, top + 12];
}

export function middleOfVale(vale: number): Spot {
  const [left, top] = cornerOf(vale);
  return [left + VALE.width / 2, top + 198];
}

/** Villages zigzag, so that no two names meet. */
export function villageSpot(vale: number, index: number): Spot {
  const [left, top] = cornerOf(vale);
  const across = 58 + 92 * (vale < 4 ? index : 2 - index);
  const isHigh = (vale + index) % 2 === (vale < 4 ? 0 : 1);
  return [left + across, top + (isHigh ? 148 : 262)];
}

const VILLAGE_SPOTS = VALES.flatMap(({ villages }, vale) =>
  villages.map((_, index) => villageSpot(vale, index)),
);

const hill = (paint: Paint) => form('M-34 0Q-22 -30 0 -30T34 0Q0 7 -34 0Z', paint, 6);
const peak = (paint: Paint) =>
  form('M-28 0L-8 -46Q0 -58 8 -46L28 0Q0 7 -28 0Z', paint, 7) +
  path('M-14 -32L-8 -46Q0 -58 8 -46L14 -32Q10 -24 6 -32Q1 -20 -4 -31Q-10 -25 -14 -32Z', cream[0]);
const pool = (paint: Paint) => oval(0, -4, 27, 12, paint[2], `stroke="${paint[0]}" stroke-width="4"`);
const haystack = form('M-13 0Q-14 -24 0 -26Q14 -24 13 0Q0 4 -13 0Z', butter, 3);
const beachHut = (paint: Paint) =>
  path('M-9 0V-16H9V0Z', cream[0]) +
  streak('M-3 -15V-1M3 -15V-1', paint[1], 3) +
  path('M-13 -15L0 -27L13 -15Z', paint[1]);

/** Each vale's ground, and what is scattered over it. */
const LANDS: { ground: string; things: [string, ...string[]] }[] = [
  { ground: '#b6dd87', things: [sheep(), tree(ORIGIN), haystack, flowers(ORIGIN), bush(ORIGIN)] },
  {
    ground: '#e6d58c',
    things: [tree(ORIGIN, apricot), tree(ORIGIN, butter), pool(apricot), tree(ORIGIN, cherry)],
  },
  {
    ground: '#c9e79d',
    things: [hill(leaf), hill(leaf) + placed(sheep(), 0, -24), sheep(), flowers(ORIGIN, cream)],
  },
  {
    ground: '#a6d9b8',
    things: [pool(sky) + duck(), reeds(), pool(sky) + placed(reeds(), 18, 0), bush(ORIGIN, mint)],
  },
  {
    ground: '#d5dcf5',
    things: [peak(PAINT.blueberry), peak(strawberry), pine(ORIGIN, 0.8), peak(PAINT.blueberry)],
  },
  { ground: '#ffeeb0', things: [beachHut(strawberry), beachHut(mint), hill(butter), tuft(), beachHut(sky)] },
  {
    ground: '#e2c8e6',
    things: [bush(ORIGIN, plum, 1.3), shrunk(boulder(), 0, 0, 0.7), hill(plum), bush(ORIGIN, strawberry)],
  },
  { ground: '#f4cf9c', things: [peak(wood), pine(ORIGIN, 0.8), hill(dough), peak(dough)] },
];

/** A closed, wavering line round a box. */
function wavering(left: number, top: number, width: number, height: number, sway: number): string {
  const STEPS = 28;
  const squared = (value: number) => Math.sign(value) * Math.abs(value) ** 0.3;
  const points = Array.from({ length: STEPS }, (_, step): Spot => {
    const angle = ((step + 0.5) / STEPS) * 2 * Math.PI;
    const stray = (seed: number) => (scatter(left, top, step, seed) - 0.5) * sway;
    return [
      left + (width / 2) * (1 + squared(Math.cos(angle))) + stray(1),
      top + (height / 2) * (1 + squared(Math.sin(angle))) + stray(2),
    ];
  });
  const between = (step: number) => {
    const [from = MARGIN, to = MARGIN] = [points[step % STEPS], points[(step + 1) % STEPS]];
    return `${((from[0] + to[0]) / 2).toFixed(1)} ${((from[1] + to[1]) / 2).toFixed(1)}`;
  };
  return `M${between(0)}${repeat(STEPS, (step) => `Q${points[(step + 1) % STEPS]?.map(Math.round).join(' ')} ${between(step + 1)}`)}Z`;
}

function road(): string {
  const line = VILLAGE_SPOTS.map(([x, y], index) => {
    const [fromX, fromY] = VILLAGE_SPOTS[index - 1] ?? [0, y + 30];
    // Between the rows it swings out round the edge of the map.
    const bend = x === fromX ? x + 66 : (x + fromX) / 2;
    return `${index === 0 ? `M${MARGIN[0]} ${fromY}` : ''}C${bend} ${fromY} ${bend} ${y} ${x} ${y}`;
  }).join('');
  return streak(line, dough[2], 14) + streak(line, cream[1], 10);
}

function scenery(vale: number): string {
  const [left, top] = cornerOf(vale);
  const things = LANDS[vale]?.things ?? [''];
  return repeat(42, (index) => {
    const [column, row] = [index % 6, Math.floor(index / 6)];
    const x = left + 26 + column * 49 + (scatter(vale, index, 1) - 0.5) * 20;
    const y = top + 62 + row * 45 + (scatter(vale, index, 2) - 0.5) * 14;
    const hidesSomething = VILLAGE_SPOTS.some(
      ([villageX, villageY]) => Math.abs(x - villageX) < 62 && y > villageY - 44 && y < villageY + 74,
    );
    const isBehindBanner = row === 0 && column > 0 && column < 5;
    const isClearing = scatter(index, vale, 3) < 0.28;
    return hidesSomething || isBehindBanner || isClearing
      ? ''
      : shrunk(pick(things, vale, index), x, y, 0.72 + scatter(index, vale) * 0.25);
  });
}

export function drawAtlas(): string {
  const patches = VALES.map((_, vale) => {
    const [left, top] = cornerOf(vale);
    return wavering(left - 9, top - 6, VALE.width + 18, VALE.height + 12, 13);
  });
  const map = [
    streak(patches.join(''), sky[0], 22),
    streak(patches.join(''), dough[0], 11),
    ...patches.map((patch, vale) =>
      path(patch, LANDS[vale]?.ground, `stroke="${leaf[2]}" stroke-width="3.5" stroke-dasharray="1 7"`),
    ),
    road(),
    ...VILLAGE_SPOTS.map(([x, y]) =>
      oval(x, y - 4, 46, 25, cream[1], `stroke="${dough[2]}" stroke-width="2"`),
    ),
    repeat(VALES.length, scenery),
    shrunk(pool(sky), 620, 366, 1.5) + shrunk(ripple(), 640, 366, 0.8) + shrunk(sailingBoat(), 610, 360, 0.6),
    shrunk(balloon(), 920, 86, 0.8),
  ].join('');
  return drawing(ATLAS.width, ATLAS.height, map);
}

/** Hides the villages that have not written yet. */
export function drawMist(): string {
  const puffs: [number, number, number][] = [
    [52, 96, 42],
    [104, 60, 50],
    [172, 56, 48],
    [236, 88, 48],
    [248, 146, 40],
    [196, 182, 44],
    [126, 186, 44],
    [62, 160, 46],
    [146, 120, 74],
  ];
  const all = (draw: (x: number, y: number, radius: number) => string) =>
    puffs.map((puff) => draw(...puff)).join('');
  return drawing(
    300,
    240,
    all((x, y, radius) => disc(x, y + 6, radius, sky[1], FLAT)),
    all((x, y, radius) => disc(x, y, radius, cream[0], FLAT)),
    streak('M60 112q14 -16 34 -6M196 84q20 -8 32 8M150 178q18 10 34 -4', sky[1], 3),
  );
}
