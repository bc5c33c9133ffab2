import { FINE, around, shrunk, tube } from '../forms';
import { INK, PAINT, type Paint } from '../palette';
import { FLAT, box, disc, oval, path, repeat, streak } from '../shapes';
import { LIT, awning, panel } from '../town/fittings';
import { onWall, through, upright, type Point } from '../town/projection';
import { bush, donutSign, flag } from '../town/props';
import { block, drum, taper } from '../town/solids';
import { festoon, flagstones, lamp, sparkles, terrace, visitors, type Picture } from './grounds';
import { WHITE, raised } from './masonry';

const { blueberry, butter, cherry, cream, dough, mint, plum, sky, strawberry, wood } = PAINT;
const CARS = [cherry, butter, mint, blueberry] as const;
const WHEELS = { 1: { radius: 48, cars: 6 }, 2: { radius: 76, cars: 8 }, 3: { radius: 98, cars: 12 } };
/** The wheel's two faces, along y. */
const [BACK, FRONT] = [-26, -12];
const CLEARANCE = 32;

function car(paint: Paint): string {
  return (
    path('M0 0v4', 'none', FINE) +
    box(-7, 8, 14, 9, 0, LIT, FINE) +
    path('M0 8v9', 'none', 'stroke-width="0.9"') +
    path('M-9 15h18q0 9 -9 9t-9 -9Z', paint[1], FINE) +
    path('M-10 9q2 -7 10 -7t10 7Z', paint[2], FINE)
  );
}

function spokes(radius: number, count: number, colour: string): string {
  const inner = radius * 0.55;
  const lines = repeat(count, (spoke) => {
    const [rim, half, next] = [
      around(spoke / count, radius),
      around((spoke + 0.5) / count, inner),
      around((spoke + 1) / count, radius),
    ];
    return `M0 0L${rim.join(' ')}L${half.join(' ')}L${next.join(' ')}`;
  });
  const ring = `M${-inner} 0a${inner} ${inner} 0 1 0 0 -0.1`;
  return streak(lines + ring, INK, 3) + streak(lines + ring, colour, 1.5);
}

const rim = (radius: number, colour: string, width: number) =>
  tube(`M${-radius} 0a${radius} ${radius} 0 1 0 0 -0.1`, colour, width);

const bulbs = (radius: number, count: number) =>
  repeat(count, (bulb) => disc(...around(bulb / count, radius), 2.2, LIT, 'stroke-width="0.8"'));

function icedRim(radius: number): string {
  const wave = (middle: number, lobes: number) =>
    `M${repeat(lobes * 6, (step) => `${around(step / lobes / 6, middle + 2 * Math.sin((step * Math.PI) / 3)).join(' ')} `)}Z`;
  const colours = [cream[0], LIT, sky[1], LIT, mint[1], LIT];
  const sprinkles = repeat(42, (index) => {
    const [x, y] = around(index / 42, radius - 13 + ((index * 5) % 3) * 3.6);
    return shrunk(streak('M-2.2 0h4.4', colours[index % 6] ?? LIT, 2.6), x, y, 1, index * 67);
  });
  return (
    rim(radius - 9, dough[1], 25) +
    path(
      wave(radius - 1.5, 20) + wave(radius - 18, 15),
      strawberry[1],
      `fill-rule="evenodd" stroke="${strawberry[2]}" stroke-width="1.2"`,
    ) +
    sprinkles
  );
}

function legs(y: number, hub: number, paint: Paint): string {
  const spread = 18 + hub * 0.2;
  const brace = (share: number) =>
    through([-spread * share, y, hub * (1 - share)], [spread * share, y, hub * (1 - share)]);
  return (
    block([-spread, y, 0], [10, 10, 5], WHITE) +
    block([spread, y, 0], [10, 10, 5], WHITE) +
    tube(brace(0.55) + brace(0.8), paint[0], 1.4) +
    tube(through([-spread, y, 5], [0, y, hub], [spread, y, 5]), paint[1], 4)
  );
}

function wheel(stage: 1 | 2 | 3): string {
  const { radius, cars } = WHEELS[stage];
  const hub = radius + CLEARANCE;
  const face = (y: number, ...shapes: string[]) => onWall('left', [0, y, hub], ...shapes);
  const hung = repeat(cars, (index) => {
    const [x, down] = around((index + 0.5) / cars, radius + (stage === 3 ? -9 : 0));
    return upright([x, FRONT + 2, hub - down], car(CARS[index % 4] ?? cherry));
  });
  return [
    legs(BACK - 5, hub, blueberry),
    stage === 3
      ? repeat(4, (slice) => face(BACK + slice * 3.5, rim(radius - 9, dough[2], 23)))
      : face(BACK, rim(radius, cherry[2], 2.5)),
    stage === 3
      ? repeat(4, (slice) =>
          face(BACK + slice * 3.5, disc(0, 0, radius - 9, 'none', `stroke="${dough[2]}" stroke-width="23"`)),
        )
      : '',
    face(FRONT, spokes(radius - (stage === 3 ? 18 : 0), cars, cream[0])),
    face(
      FRONT,
      stage === 3
        ? icedRim(radius) + bulbs((radius - 18) * 0.55, 12)
        : rim(radius, cherry[1], 4) + bulbs(radius, cars * 3),
    ),
    hung,
    legs(FRONT + 8, hub, blueberry),
    onWall('left', [0, FRONT + 10, hub], donutSign(6 + stage * 3, butter)),
  ].join('');
}

/** A striped canvas cone with a scalloped edge. */
function bigTop(at: Point, radius: number, height: number, paint: Paint): string {
  const edge = (index: number) => {
    const [x, y] = around(0.75 - index / 14, radius);
    return `${x} ${y * 0.6}`;
  };
  const stripes = repeat(7, (index) =>
    path(
      `M0 ${-height}L${edge(index)}v3A6 6 0 0 0 ${edge(index + 1)}Z`,
      index % 2 ? cream[0] : paint[1],
      FINE,
    ),
  );
  return upright(at, stripes) + flag(raised(at, height), butter, 12);
}

function roundabout(at: Point): string {
  const horse = (x: number, y: number, paint: Paint) =>
    streak(`M${x} ${y}v-26`, butter[2], 1.6) +
    path(`M${x - 5} ${y - 3}v-7h7l2 -5l4 3l-3 2v7h-2v-3h-6v3Z`, paint[0], 'stroke-width="1"');
  return [
    drum(at, 25, 5, cherry),
    upright(raised(at, 5), oval(0, 0, 21, 12.6, LIT, FLAT)),
    drum(raised(at, 5), 7, 28, plum),
    upright(raised(at, 5), horse(-17, 4, sky) + horse(15, 5, mint) + horse(-1, 12, cream)),
    bigTop(raised(at, 36), 28, 22, strawberry),
  ].join('');
}

function booth(at: Point): string {
  return (
    block(at, [20, 18, 22], cream, {
      left: panel(0, 7, 13, 9, LIT) + awning(0, 21, 3, cherry),
      right: panel(0, 0, 8, 15, mint[2]),
    }) +
    taper(raised(at, 22), [25, 23, 14], [0, 0], cherry) +
    flag(raised(at, 35), mint, 12)
  );
}

export const bigWheel: Picture = (stage, lit) => [
  terrace(butter, flagstones(butter[1])),
  bush([50, -50, 0]),
  block([0, -18, 0], [48, 30, 5], wood),
  wheel(stage),
  booth([-42, 42, 0]),
  stage > 1 ? roundabout([38, 38, 0]) : bush([48, 48, 0], strawberry),
  stage > 1 && festoon([-42, 42, 34], [22, 50, 38], 9),
  lamp([56, -4, 0], lit) + lamp([-16, 58, 0], lit),
  visitors(lit, [-14, 26, 0], [2, 28, 0], [10, 56, 0]),
  lit && stage === 3 && sparkles([-104, -252, 6], [84, -246, 7], [128, -170, 5]),
];
