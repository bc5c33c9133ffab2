import type { SiteId } from '../../../../shared/branches/content/sites';
import { drawing, placed } from '../../drawing';
import { form, shrunk } from '../../forms';
import { INK, PAINT, type Paint } from '../../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';
import { balloon, duck, sailingBoat, sheep, tuft } from '../../town/countryside';
import type { Point, Spot } from '../../town/projection';
import { bush, flowers, pine, tree } from '../../town/props';
import { cloud, halo, star, strewn } from '../kit';
import { onSheet, type Sheet } from '../sheet';

/** The whole country, from the sea at dawn to the night over the Castle. The shops are pictures of their own. */

const { apricot, blueberry, butter, cherry, cream, dough, leaf, plum, sky, slate, strawberry, wood } = PAINT;

export const COUNTRY: Sheet = { width: 900, height: 660, bleed: 400 };

/** Where each shop stands. */
export const SITE_SPOTS: Record<SiteId, Spot> = {
  home: [490, 572],
  harbour: [160, 520],
  lodge: [170, 250],
  train: [455, 340],
  castle: [760, 440],
  moon: [745, 172],
};

const ORIGIN: Point = [0, 0, 0];
const SEA = '#8ccbe8';

const SKY = [
  `<linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="180" y1="330" x2="640" y2="-60"><stop stop-color="#ffe2b8"/><stop offset=".3" stop-color="#ffc2d5"/><stop offset=".62" stop-color="#8f86d8"/><stop offset="1" stop-color="#34346e"/></linearGradient>`,
  box(-400, -400, 1700, 760, 0, 'url(#sky)', FLAT),
  strewn(70, [440, -240, 800, 440], star),
  halo(745, 115, 100),
  cloud(60, 50, 1.2) + cloud(350, 70, 0.9, '#fff9') + cloud(-130, 110, 1.4) + cloud(570, 170, 1, '#fff5'),
  placed(balloon(), 440, 130, { scale: 1.1 }),
].join('');

function peak(x: number, foot: number, half: number, height: number, paint: Paint): string {
  const [top, snow, edge] = [foot - height, height * 0.36, half * 0.36];
  const summit = `Q${x} ${top - 8} ${x + 7} ${top + 5}`;
  return (
    form(`M${x - half} ${foot}L${x - 7} ${top + 5}${summit}L${x + half} ${foot}z`, paint, half / 7) +
    path(
      `M${x - edge - 3} ${top + snow}L${x - 7} ${top + 5}${summit}L${x + edge + 3} ${top + snow}q${-edge / 3} 14 ${-edge * 0.7} -2q${-edge / 3} 22 ${-edge * 0.7} 0q${-edge / 3} 14 ${-edge * 0.6 - 6} 2z`,
      '#fff',
      'stroke-width="2"',
    )
  );
}

const HORIZON = [
  path('M300 290q90-90 200-52t170-6t200-4t220-10t210 20v120H300z', '#6f6fb5', FLAT),
  peak(-230, 300, 150, 170, plum) + peak(-70, 300, 140, 200, blueberry) + peak(330, 300, 110, 160, plum),
  peak(50, 300, 120, 205, plum) + peak(225, 300, 150, 250, blueberry),
].join('');

const COAST = 'M-400 400q200-40 330-6t190 6q110-6 150 50t20 110t70 90t40 120t60 300';

const LAND = [
  path('M-400 290q300-30 600-14t380 0t330-14t390 10V1060H-400z', '#a9d67f'),
  path('M560 277q130-22 350-15t390 10v150q-200 30-400-30t-340-115z', '#7fb583', FLAT),
  path(
    'M-400 290q200-22 420-22q50-44 150-44t160 58q-10 34-80 34t-120 16t-150-10t-380 20z',
    '#f4f9ff',
    'stroke-width="2"',
  ),
  oval(520, 560, 170, 74, '#c2e495', FLAT),
  form('M610 486q30-84 150-84t160 84q-150 34-310 0z', leaf, 12),
].join('');

const RIVER = 'M520 278q-70 30-58 66t-60 64t-128 50';
const WATER = [
  streak(COAST, INK, 45) + streak(COAST, butter[0], 40),
  streak(RIVER, INK, 23),
  path(`${COAST}H-400z`, SEA),
  streak(RIVER, SEA, 18.5),
  strewn(34, [-380, 440, 620, 460], (x, y) => streak(`M${x} ${y}q5-5 10 0t10 0t10 0`, sky[0], 2.2)),
  placed(sailingBoat(), 46, 642, { scale: 1.2 }) + placed(duck(), 372, 424),
  // A sea serpent, or three donuts.
  placed(
    repeat(3, (hump) =>
      path(`M${hump * 30} 0a12 14 0 0 1 24 0h-7a5 6 0 0 0-10 0z`, strawberry[1], 'stroke-width="2"'),
    ) +
      path('M92 0q-4-26 10-26q14 0 14 8q-2 5-12 4l-2 14z', strawberry[1], 'stroke-width="2"') +
      disc(106, -21, 1.4, INK, FLAT),
    150,
    636,
  ),
].join('');

const LINE = 'M300 306h60M550 306q90 0 150-14t200 6t400-10';
const RAILWAY = [
  path(LINE, 'none', `stroke="${wood[2]}" stroke-width="11" stroke-dasharray="3 7" stroke-linecap="butt"`),
  streak(LINE, slate[2], 3),
  form('M268 316q4-46 34-46t30 46z', dough, 4) + path('M288 316v-16a13 13 0 0 1 26 0v16z', slate[2]),
].join('');

function field(x: number, y: number, paint: Paint): string {
  const furrows = repeat(5, (row) => `M${row * 15 + 14} 4l-13 30`);
  return placed(
    path('M0 0h90l-16 38h-90z', paint[0], 'stroke-width="2"') + streak(furrows, paint[2], 2),
    x,
    y,
  );
}

// prettier-ignore
const GROWING: [thing: string, ...spots: Spot[]][] = [
  [pine(ORIGIN), [30, 290], [58, 318], [-10, 322], [-90, 300], [-160, 330], [262, 340], [610, 290], [640, 345], [665, 282], [850, 292], [880, 345], [835, 335], [930, 320], [990, 360], [1060, 310]],
  [tree(ORIGIN), [300, 385], [590, 410], [350, 520], [622, 560], [872, 540], [940, 580], [1010, 500], [520, 730], [760, 750]],
  [tree(ORIGIN, strawberry), [378, 492], [648, 590], [562, 440]],
  [tree(ORIGIN, apricot), [205, 372], [905, 490]],
  [bush(ORIGIN), [110, 366], [385, 590], [675, 372], [590, 645], [430, 650]],
  [sheep(), [440, 432], [480, 420], [690, 545]],
  [flowers(ORIGIN), [410, 455], [610, 500], [610, 615], [400, 618], [820, 535]],
  [tuft(), [160, 352], [330, 352], [520, 412], [580, 365], [740, 545], [455, 690], [660, 690]],
];

const COMPASS = shrunk(
  disc(0, 0, 19, 'none', `stroke="${cream[0]}"`) +
    repeat(4, (point) =>
      shrunk(
        path('M0 0l-6-6 6-22 6 22z', point ? cream[0] : cherry[1], 'stroke-width="1.5"'),
        0,
        0,
        1,
        point * 90,
      ),
    ),
  36,
  452,
  0.9,
);

export function drawCountry(): string {
  const things = GROWING.flatMap(([thing, ...spots]) => spots.map(([x, y]) => ({ thing, x, y })))
    .toSorted((one, other) => one.y - other.y)
    .map(({ thing, x, y }) => placed(thing, x, y, { scale: 1.1 }));
  const fields =
    field(710, 566, butter) + field(806, 566, apricot) + field(692, 610, plum) + field(788, 610, butter);
  return onSheet(COUNTRY, SKY, HORIZON, LAND, WATER, RAILWAY, fields, ...things, COMPASS);
}

function leg(from: SiteId, to: SiteId): string {
  const [[x, y], [toX, toY]] = [SITE_SPOTS[from], SITE_SPOTS[to]];
  const bend = [(x + toX) / 2 + (toY - y) / 6, (y + toY) / 2 + (x - toX) / 6];
  return `M${x} ${y}Q${bend.join(' ')} ${toX} ${toY}`;
}

/** The way that the player came, in red, and in white dots the way on to `next`. */
export function drawWay(journey: readonly SiteId[], here: SiteId, next: SiteId | null): string {
  const stitch = (line: string, colour: string, dashes: string) =>
    path(line, 'none', `stroke-width="9" stroke-dasharray="${dashes}"`) +
    path(line, 'none', `stroke="${colour}" stroke-width="5" stroke-dasharray="${dashes}"`);
  const legs = journey
    .slice(1)
    .map((site, index) => stitch(leg(journey[index] ?? site, site), cherry[1], '11 15'));
  return drawing(COUNTRY.width, COUNTRY.height, ...legs, next ? stitch(leg(here, next), '#fff', '0 15') : '');
}
