import type { LandmarkId } from '../../../shared/landmarks/content/landmarks';
import { drawing, placed } from '../drawing';
import { shrunk } from '../forms';
import { isOnAPlot } from '../landmarks/plots';
import { PAINT } from '../palette';
import { FLAT, box, path, repeat, streak } from '../shapes';
import { balloon, duck, jetty, sailingBoat, sheep, signpost, tuft, wheatField } from './countryside';
import { LOT, SLOPE, onFloor, project, upright, type Point } from './projection';
import { bush, flowers, pine, tree } from './props';
import { pick, scatter } from './scatter';
import { byMoonlight, drawSky } from './sky';

/** The land about a town of `size` lots a side. The town's far corner is at the origin. */

export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

const { cream, dough, leaf, mint, sky, strawberry } = PAINT;

/** The land is drawn round a town with sides this long, and stretched to fit the real one. */
const DRAWN_SIDE = 420;
const GRASS = '#a9d67c';
const SHORE =
  'M1100 250C800 300 620 290 500 340C400 380 360 380 290 430C220 480 130 500 120 570C110 660 260 760 200 1100H1100Z';
const HILLTOP = `M-1100 1100${repeat(89, (step) => `L${step * 25 - 1100} ${skyline(step * 25 - 1100).toFixed(1)}`)}V1100Z`;

/** The town stands on a hill, which falls away to each side and lets the distance show. */
function skyline(left: number): number {
  return 112 - 140 * Math.cos(Math.min(Math.abs(left) / 900, 1) * Math.PI);
}

/** All the land that is drawn: enough to fill a very wide or a tall window. */
export function landscapeArea(size: number): Area {
  return stretched({ left: -1100, top: -560, width: 2200, height: 1660 }, size);
}

/** The part worth fitting into the window: the lots, and room for a tower on the farthest. */
export function townArea(size: number): Area {
  const side = size * LOT;
  return { left: -side - 20, top: -130, width: side * 2 + 40, height: side * 2 * SLOPE + 160 };
}

/** The line between lots along which the road comes into town. */
export function mainStreet(size: number): number {
  return Math.round(size * 0.62);
}

/** Where Fred's bakery stands. */
export function roadsideSite(size: number): Point {
  const scale = Math.sqrt(stretchFor(size));
  return [mainStreet(size) * LOT - 68 * scale, size * LOT + 98 * scale, 0];
}

/** `plots` are kept clear of trees. */
export function drawLandscape(
  size: number,
  night: boolean,
  plots: readonly LandmarkId[],
  byTheRoad: string,
): string {
  const { left, top, width, height } = landscapeArea(size);
  const side = size * LOT;
  const stretch = stretchFor(size);
  const road = `M${mainStreet(size) * LOT} ${side}v${side * 2}`;
  const land =
    shrunk(hills() + lake(), 0, 0, stretch) +
    onFloor(
      [0, 0, 0],
      box(-14, -14, side + 28, side + 28, 26, leaf[1], FLAT),
      box(-7, -7, side + 14, side + 14, 20, leaf[0], FLAT),
      streak(road, dough[1], 22),
      streak(road, cream[1], 18),
    ) +
    woods(size, stretch, plots) +
    sights(size, stretch, byTheRoad);
  return drawing(
    width,
    height,
    placed(shrunk(drawSky(night), 0, 0, stretch) + (night ? byMoonlight(land) : land), -left, -top),
  );
}

/** What floats on the wind and the water. Each is a picture of its own, so that it can bob. */
export function drawDrifters(size: number): { name: string; picture: string; area: Area }[] {
  const stretch = stretchFor(size);
  const scale = Math.sqrt(stretch);
  const drifter = (name: string, shapes: string, left: number, top: number) => ({
    name,
    picture: drawing(80, 84, placed(shapes, 40, 70)),
    area: {
      left: left * stretch - 40 * scale,
      top: top * stretch - 70 * scale,
      width: 80 * scale,
      height: 84 * scale,
    },
  });
  return [drifter('balloon', balloon(), 275, 8), drifter('boat', sailingBoat(), 312, 494)];
}

function stretchFor(size: number): number {
  return (size * LOT) / DRAWN_SIDE;
}

function stretched({ left, top, width, height }: Area, size: number): Area {
  const stretch = stretchFor(size);
  return { left: left * stretch, top: top * stretch, width: width * stretch, height: height * stretch };
}

function hills(): string {
  return [
    // The far peaks are iced.
    path('M200 90L350 -44Q372 -60 394 -44L490 30L530 10Q550 0 570 14L800 200H200Z', PAINT.blueberry[0], FLAT),
    path(
      'M318 -16L350 -44Q372 -60 394 -44L432 -15Q420 0 408 -12Q398 14 384 -6Q372 6 362 -10Q348 10 340 -12Q326 -4 318 -16Z',
      cream[0],
      FLAT,
    ),
    path(
      'M-1100 150Q-900 20 -700 100Q-520 0 -380 56Q-300 0 -200 0Q-60 -80 100 -40Q240 -30 340 40Q480 30 620 100Q860 30 1100 160V400H-1100Z',
      mint[1],
      FLAT,
    ),
    path(
      'M-1100 230Q-800 100 -600 140Q-470 60 -300 80H300Q500 60 640 150Q900 120 1100 230V400H-1100Z',
      mint[2],
      FLAT,
    ),
    path(HILLTOP, GRASS, `stroke="${leaf[2]}" stroke-width="2"`),
  ].join('');
}

function lake(): string {
  const ripples = repeat(46, (index) => {
    const y = 400 + scatter(index, 1) * 500;
    return `M${Math.round(Math.max(220, 1130 - y * 1.7) + scatter(index, 2) * 480)} ${Math.round(y)}q4 -4 8 0t8 0t8 0`;
  });
  return (
    streak(SHORE, dough[0], 26) +
    path(SHORE, sky[2], `stroke="${sky[0]}" stroke-width="7"`) +
    streak(ripples, sky[1], 2.2)
  );
}

/** Trees stand wherever they would hide nothing: off the lots, the road, the lake, the field and the sky. */
function woods(size: number, stretch: number, plots: readonly LandmarkId[]): string {
  const kinds = {
    oak: tree([0, 0, 0]),
    pine: pine([0, 0, 0]),
    blossom: tree([0, 0, 0], strawberry),
    bush: bush([0, 0, 0]),
    flowers: flowers([0, 0, 0], cream),
    tuft: tuft(),
    sheep: sheep(),
  };
  const side = size * LOT;
  const step = 40 * Math.sqrt(stretch);
  const planted: { top: number; shape: string }[] = [];
  for (let x = -side * 1.2; x < side * 2; x += step) {
    for (let y = -side * 1.2; y < side * 2.4; y += step) {
      const at: Point = [x + scatter(x, y) * step * 0.7, y + scatter(y, x) * step * 0.7, 0];
      const [left, top] = project(at);
      if (!isWild(at, size, left / stretch, top / stretch) || isOnAPlot(at, size, plots)) continue;
      const wooded = at[0] < 0 || at[1] < 0 || at[1] > side + 190;
      const thick = wooded && Math.sin(left / stretch / 70) + Math.cos(top / stretch / 55) > -0.7;
      const kind = thick
        ? pick(['oak', 'oak', 'oak', 'pine', 'pine', 'blossom', 'bush'], x, y, 1)
        : pick(['tuft', 'tuft', 'tuft', 'flowers', 'flowers', 'bush', 'sheep'], x, y, 1);
      planted.push({
        top,
        shape: shrunk(`<use href="#${kind}"/>`, left, top, (0.8 + scatter(x, y, 2) * 0.3) * stretch ** 0.3),
      });
    }
  }
  const library = Object.entries(kinds).map(([id, shape]) => `<g id="${id}">${shape}</g>`);
  return `<defs>${library.join('')}</defs>${planted
    .sort((a, b) => a.top - b.top)
    .map(({ shape }) => shape)
    .join('')}`;
}

function isWild([x, y]: Point, size: number, left: number, top: number): boolean {
  const side = size * LOT;
  const fromRoad = (x - mainStreet(size) * LOT) / Math.sqrt(stretchFor(size));
  const onLots = x > -26 && y > -26 && x < side + 30 && y < side + 30;
  const byRoad =
    y > side &&
    fromRoad > -150 &&
    fromRoad < 50 &&
    (fromRoad > -26 || y < side + 175 * Math.sqrt(stretchFor(size)));
  const inLake = left > 60 && top > Math.max(585 - left * 0.62, 270);
  const inField = Math.hypot(left + 455, (top - 352) * 1.5) < 125;
  const inSky = top < skyline(left) + 14;
  return !(onLots || byRoad || inLake || inField || inSky) && Math.abs(left) < 1100 && top < 1100;
}

function sights(size: number, stretch: number, byTheRoad: string): string {
  const scale = Math.sqrt(stretch);
  const stand = (shapes: string, left: number, top: number) =>
    placed(shapes, left * stretch, top * stretch, { scale });
  return [
    stand(wheatField(), -455, 352),
    stand(jetty(), 270, 452),

    stand(duck(), 205, 520),
    stand(shrunk(duck(), 0, 0, 0.7), 222, 523),
    upright([mainStreet(size) * LOT + 26, size * LOT + 62, 0], signpost(), scale),
    upright(roadsideSite(size), byTheRoad, scale),
  ].join('');
}
