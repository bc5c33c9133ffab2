import { FINE, form, shrunk, tube } from '../forms';
import { PAINT, type Paint } from '../palette';
import { FLAT, box, disc, oval, path, repeat, streak } from '../shapes';
import { LIT, arch, awning, band, porthole } from '../town/fittings';
import { onFloor, onWall, upright, type Point } from '../town/projection';
import { donutSign, flag } from '../town/props';
import { block, drum, prism, taper } from '../town/solids';
import { cypress, flagstones, lamp, shadeOf, sparkles, terrace, visitors, type Picture } from './grounds';
import { WHITE, cornice, finial, hoop, raised, ribbedDome, roundDrum, tallWindows } from './masonry';

const { butter, cherry, cream, plum, strawberry } = PAINT;
const WALLS: Paint = ['#ffe1ea', strawberry[0], '#f29bb8'];
const HALL: Point = [0, -16, 0];
const PODIUM = 9;
const EAVES = 62;

/** Piped icing, under the eaves. */
function swags(wall: number, up: number): string {
  const count = Math.round(wall / 12);
  const width = (wall - 4) / count;
  return streak(
    `M${2 - wall / 2} ${-up}${repeat(count, () => `q${width / 2} 8 ${width} 0`)}`,
    '#ffffff',
    2.2,
  );
}

function hall(): string {
  const front = (wall: number, count: number) =>
    band(wall, 1, 5, cream[1]) + tallWindows(count, wall / count - 0.5, 11, 9, 26) + swags(wall, 50);
  return [
    block(HALL, [106, 80, PODIUM], WHITE),
    block(raised(HALL, PODIUM), [98, 72, EAVES - PODIUM], WALLS, { left: front(98, 5), right: front(72, 4) }),
    cornice(raised(HALL, EAVES), 104, 78, WHITE),
    taper(raised(HALL, EAVES + 4), [96, 70, 18], [72, 50], plum),
    onWall('right', [44, -16, EAVES + 5], porthole(-14, 6, 4) + porthole(14, 6, 4)),
  ].join('');
}

function stairs(from: number): string {
  return repeat(3, (step) => {
    const [y, height] = [from + step * 5, PODIUM - step * 3];
    return (
      block([0, y, 0], [52, 5, height], WHITE, { left: box(-9, -height, 18, height, 0, cherry[2], FLAT) }) +
      onFloor([0, y, height], box(-9, -2.5, 18, 5, 0, cherry[1], FLAT))
    );
  });
}

const lyre =
  streak('M-3 -5v-16M0 -5v-16M3 -5v-16', butter[2], 1) +
  tube('M-9 -25q5 1 2 8q-4 13 7 13t7 -13q-3 -7 2 -8M-6 -21h12M0 -4v4', butter[1], 2);

function portico(): string {
  const column = (x: number) =>
    drum([x, 38, PODIUM], 4.2, 46, WHITE) + block([x, 38, PODIUM + 44], [8, 8, 3], butter);
  return [
    block([0, 32, 0], [62, 22, PODIUM], WHITE),
    onFloor([0, 32, PODIUM], box(-9, -11, 18, 22, 0, cherry[1], FLAT)),
    stairs(45.5),
    [-26, -12, 12, 26].map(column).join(''),
    block([0, 30, 56], [62, 26, 8], WHITE, {
      left: band(62, 2.5, 3, butter[1]),
      right: band(26, 2.5, 3, butter[2]),
    }),
    prism(
      [0, 27, 64],
      'left',
      [
        [-34, 0],
        [0, 23],
        [34, 0],
      ],
      34,
      WHITE,
      plum,
    ),
    onWall(
      'left',
      [0, 44, 64],
      path('M-23 -3L0 -18.5L23 -3Z', WALLS[2], FLAT),
      shrunk(donutSign(6, butter), 0, -9.5),
    ),
    upright([0, 42, 87], lyre, 0.85),
  ].join('');
}

function cupola(x: number, y: number): string {
  const at: Point = [x, y, EAVES + 4];
  return (
    drum(at, 12, 16, WHITE) +
    roundDrum(at, 12, 3, arch(0, 3, 6, 10)) +
    ribbedDome(raised(at, 16), 13.5, 17, butter, butter[2]) +
    finial(raised(at, 32), 2.2)
  );
}

function roofLantern(): string {
  const at = raised(HALL, EAVES + 22);
  return (
    drum(at, 17, 18, WHITE) +
    roundDrum(at, 17, 4, arch(0, 3, 7, 12)) +
    ribbedDome(raised(at, 18), 19, 20, butter, butter[2]) +
    finial(raised(at, 36))
  );
}

function lesserDome(): string {
  const at = raised(HALL, EAVES + 22);
  return (
    drum(at, 30, 22, WALLS) +
    roundDrum(at, 30, 6, arch(0, 4, 8, 14)) +
    drum(raised(at, 22), 33, 3, WHITE) +
    ribbedDome(raised(at, 25), 30, 36, butter, butter[2]) +
    flag(raised(at, 58), strawberry)
  );
}

/** Piped like a meringue, and crowned. */
function greatDome(): string {
  const at = raised(HALL, EAVES + 20);
  const shell = 'M-40 0C-60 -34 -22 -52 0 -74C22 -52 60 -34 40 0A40 24 0 0 1 -40 0Z';
  const piping = [-30, -12, 8, 27]
    .map((x) => `M${x} ${24 * Math.sqrt(1 - (x / 40) ** 2) - 2}C${x * 1.5 - 12} -16 ${x * 0.7 + 6} -46 0 -70`)
    .join('');
  const crown =
    path('M-12 0l-5 -19l9 8l8 -15l8 15l9 -8l-5 19q-12 6 -24 0Z', butter[1]) +
    [
      [-17, -20],
      [0, -27],
      [17, -20],
    ]
      .map(([x = 0, y = 0]) => disc(x, y, 2.8, cream[0], FINE))
      .join('') +
    oval(0, -5, 3, 3.6, cherry[1], FINE);
  return [
    drum(at, 39, 26, WALLS),
    roundDrum(at, 39, 7, arch(0, 5, 13, 19, cream[0]) + arch(0, 6, 9, 16)),
    drum(raised(at, 26), 43, 4, WHITE),
    upright(
      raised(at, 31),
      form(shell, [cream[0], strawberry[1], strawberry[2]], 7) +
        streak(piping, cream[0], 3) +
        tube(hoop(40), butter[1], 2.5),
    ),
    upright(raised(at, 97), crown),
  ].join('');
}

function beam(x: number, turn: number): string {
  return shrunk(path('M-3 0L-24 -210H24L3 0Z', 'url(#beam)', FLAT), x, -30, 1, turn);
}

export const operaHouse: Picture = (stage, lit) => [
  lit && stage === 3 && beam(-50, -17) + beam(74, 11),
  terrace(plum, flagstones(cream[0]), shadeOf(0, -16, 104, 80), box(-9, 20, 18, 44, 0, cherry[1], FLAT)),
  hall(),
  stage === 1 && flag([-30, -16, 84], butter, 30) + roofLantern() + flag([30, -16, 84], strawberry, 30),
  stage === 2 && lesserDome(),
  stage === 3 && greatDome(),
  stage > 1 && cupola(-41, 12) + cupola(41, -44),
  cypress([-52, 36, 0]),
  stage === 1
    ? onWall(
        'left',
        [0, 20, PODIUM],
        arch(0, 0, 24, 42, cream[0]) +
          arch(0, 0, 18, 38, LIT) +
          path('M-9 0v-24h18v24M0 0v-24', cherry[1], FINE),
        path('M-22 -52v-12q22 -22 44 0v12Z', cream[0]) + shrunk(lyre, 0, -53, 0.75),
        awning(0, 34, 5, cherry),
      ) + stairs(26.5)
    : portico(),
  stage > 1 && cupola(41, 12),
  cypress([54, 34, 0]),
  lamp([-36, 56, 0], lit) + lamp([38, 56, 0], lit),
  visitors(lit, [-18, 60, 0], [20, 60, 0], [52, 50, 0]),
  lit && stage === 3 && sparkles([-44, -206, 6], [70, -214, 5], [106, -140, 6]),
];
