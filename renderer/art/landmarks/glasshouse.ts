import { FINE, shrunk, tube } from '../forms';
import { PAINT } from '../palette';
import { FLAT, box, disc, path, repeat, streak } from '../shapes';
import { LIT, arch } from '../town/fittings';
import { SLOPE, onWall, through, upright, type Point, type Side } from '../town/projection';
import { bush, donutSign } from '../town/props';
import { beside, block, drum } from '../town/solids';
import { cypress, flowerBed, fountain, lamp, sparkles, terrace, visitors, type Picture } from './grounds';
import { WHITE, finial, hoop, meridians, raised, ribbedDome, roundRail, turret } from './masonry';

const { apricot, butter, cream, leaf, mint, plum, sky, strawberry, wood } = PAINT;
const FROND = '#3f9a63';
const CENTRE: Point = [-20, -20, 0];

/** Glass is drawn as the air behind it, what grows there, a sheen, and then the ironwork. */
function glazed(outline: string, plants: string, bars: string, lit: boolean): string {
  return (
    path(outline, lit ? LIT : sky[2], FLAT) +
    plants +
    path(outline, lit ? mint[0] : sky[1], `${FLAT} opacity="0.36"`) +
    streak(bars, mint[2], 2.8) +
    streak(bars, '#ffffff', 1.5) +
    path(outline)
  );
}

function palm(x: number, height: number, spread: number): string {
  const frond = path(
    `M0 0Q${spread * 0.5} ${-spread * 0.5} ${spread} 0Q${spread * 0.5} ${-spread * 0.12} 0 0Z`,
    FROND,
    FLAT,
  );
  const half = [-58, -20, 22].map((turn) => shrunk(frond, 0, 0, 1, turn)).join('');
  return (
    streak(`M${x} 8q4 ${-height / 2} 0 ${-height - 8}`, wood[2], 4) +
    shrunk(`${half}<g transform="scale(-1 1)">${half}</g>`, x, -height) +
    disc(x - 2.5, 3 - height, 2.8, apricot[2], FLAT) +
    disc(x + 3, 3.5 - height, 2.8, apricot[1], FLAT)
  );
}

function shrub(x: number, y: number, bloom: string): string {
  return (
    disc(x, y, 8, FROND, FLAT) +
    disc(x - 1, y - 2, 5.5, leaf[2], FLAT) +
    disc(x - 3, y - 3, 2.2, bloom, FLAT) +
    disc(x + 3.5, y, 2.2, bloom, FLAT)
  );
}

/** A round wall of glass under a dome. */
function rotunda(
  at: Point,
  radius: number,
  wall: number,
  rise: number,
  plants: string,
  lit: boolean,
): string {
  const outline = `${hoop(radius)}V${-wall}A${radius} ${rise} 0 0 0 ${-radius} ${-wall}Z`;
  const mullions = repeat(7, (index) => {
    const angle = ((index + 1) / 8 - 0.5) * Math.PI;
    return `M${radius * Math.sin(angle)} ${radius * SLOPE * Math.cos(angle)}v${-wall}`;
  });
  const ribs = meridians(radius, rise, 8) + hoop(radius * 0.8, wall + rise * 0.52);
  const sheen = `M${-radius * 0.76} ${-wall - rise * 0.2}Q${-radius * 0.7} ${-wall - rise * 0.62} ${-radius * 0.34} ${-wall - rise * 0.8}`;
  return upright(
    at,
    glazed(outline, plants, mullions + hoop(radius, wall * 0.62), lit) +
      shrunk(
        streak(meridians(radius, rise, 8), mint[2], 2.8) + streak(meridians(radius, rise, 8), '#ffffff', 1.5),
        0,
        -wall,
      ) +
      streak(ribs.slice(ribs.lastIndexOf('M')) + sheen, '#ffffff', 1.8) +
      tube(hoop(radius, wall), '#ffffff', 2.4),
  );
}

/** A barrel of glass that runs out from the rotunda, with a fanlight in its end. */
function wing(end: Side, lit: boolean): string {
  const [half, wall, from, to] = [19, 24, 38, 76];
  const section = (out: number, first = 0): Point[] => [
    ...Array.from({ length: 13 - first }, (_, step) => {
      const angle = ((step + first) * Math.PI) / 12;
      return beside(CENTRE, end, -half * Math.cos(angle), out, 5 + wall + half * Math.sin(angle));
    }),
    beside(CENTRE, end, half, out, 5),
  ];
  const outline = `${through(...section(to, 3), ...section(from, 3).reverse())}Z`;
  const purlin = (step: number) =>
    through(...[from, to].flatMap((out) => section(out).slice(step, step + 1)));
  const bars =
    repeat(3, (rib) => through(...section(from + (rib + 1) * 9.5, 3))) + purlin(6) + purlin(9) + purlin(12);
  const plants = repeat(3, (index) =>
    upright(
      beside(CENTRE, end, 9, from + 8 + index * 12, 12),
      shrub(0, -6, index % 2 ? butter[1] : strawberry[1]),
    ),
  );
  const fan = repeat(5, (ray) => {
    const angle = ((ray + 1) * Math.PI) / 6;
    return `M0 ${-wall}l${half * Math.cos(angle)} ${-half * Math.sin(angle)}`;
  });
  const gable = `M${-half} 0v${-wall}a${half} ${half} 0 0 1 ${half * 2} 0V0Z`;
  const length = to - from + 4;
  return [
    block(
      beside(CENTRE, end, 0, (from + to) / 2, 0),
      end === 'left' ? [42, length, 5] : [length, 42, 5],
      WHITE,
    ),
    glazed(outline, plants, bars, lit),
    onWall(
      end,
      beside(CENTRE, end, 0, to, 5),
      glazed(
        gable,
        shrub(-11, -8, plum[1]) + shrub(11, -8, strawberry[1]),
        `${fan}M${-half} ${-wall}h${half * 2}M-7 0v${-wall}M7 0v${-wall}`,
        lit,
      ),
      arch(0, 0, 11, 19, mint[2]),
      disc(0, -wall, 3.5, butter[1], FINE),
    ),
    finial(beside(CENTRE, end, 0, to, 5 + wall + half), 2.4),
  ].join('');
}

const undergrowth = (radius: number) =>
  repeat(5, (index) =>
    shrub(
      (index - 2) * radius * 0.38,
      radius * 0.36 - Math.abs(index - 2) * 5 - 6,
      index % 2 ? strawberry[1] : butter[1],
    ),
  );

function palmHouse(lit: boolean): string {
  return (
    drum(CENTRE, 50, 5, WHITE) +
    rotunda(
      raised(CENTRE, 5),
      46,
      44,
      50,
      palm(-20, 34, 20) + palm(20, 28, 18) + palm(0, 62, 28) + undergrowth(46),
      lit,
    ) +
    drum(raised(CENTRE, 94), 8, 5, WHITE) +
    finial(raised(CENTRE, 99), 4)
  );
}

function greatDome(lit: boolean): string {
  return [
    drum(CENTRE, 62, 5, WHITE),
    rotunda(
      raised(CENTRE, 5),
      58,
      50,
      40,
      palm(-30, 30, 22) + palm(30, 34, 22) + palm(0, 30, 20) + undergrowth(58),
      lit,
    ),
    drum(raised(CENTRE, 82), 46, 5, WHITE),
    rotunda(raised(CENTRE, 87), 40, 30, 58, palm(-17, 20, 17) + palm(17, 14, 16) + palm(0, 52, 30), lit),
    roundRail(raised(CENTRE, 87), 45),
    turret(raised(CENTRE, 169), 10, 20, WHITE),
    ribbedDome(raised(CENTRE, 192), 11, 13, mint, cream[0]),
    finial(raised(CENTRE, 204), 2),
    upright(raised(CENTRE, 219), donutSign(8)),
  ].join('');
}

export const glasshouse: Picture = (stage, lit) => [
  terrace(
    leaf,
    streak('M0 0L56 56', cream[1], 15),
    disc(32, 32, 25, cream[1], FLAT),
    stage === 1 ? flowerBed(-22, 42, 14, strawberry) + flowerBed(42, -22, 14, plum) : '',
    box(0, 0, 0, 0, 0, 'none', FLAT),
  ),
  cypress([-54, 22, 0], 1.3) + cypress([22, -54, 0], 1.3),
  stage === 3 ? greatDome(lit) : palmHouse(lit),
  upright(stage === 3 ? [9, 9, 5] : [3, 3, 5], arch(0, 0, 17, 26, '#ffffff') + arch(0, 0, 11, 22, mint[2])),
  stage > 1 && wing('left', lit) + wing('right', lit),
  bush([-52, 52, 0], strawberry) + bush([52, -52, 0], plum),
  fountain([33, 33, 0], 19, lit),
  lamp([12, 56, 0], lit) + lamp([56, 12, 0], lit),
  visitors(lit, [32, 57, 0], [57, 34, 0]),
  lit && stage === 3 && sparkles([-62, -186, 7], [52, -212, 5], [78, -146, 6]),
];
