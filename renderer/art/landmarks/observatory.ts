import { FINE, ball, form, shrunk, tube, twinkle } from '../forms';
import { PAINT, type Paint } from '../palette';
import { FLAT, box, disc, oval, path, repeat, streak } from '../shapes';
import { LIT, arch, door } from '../town/fittings';
import { onFloor, upright, type Point } from '../town/projection';
import { bush, donutSign, pine } from '../town/props';
import { block, dome, drum } from '../town/solids';
import { glow, lamp, sparkles, terrace, visitors, type Picture } from './grounds';
import { WHITE, finial, hoop, raised, roundDrum, roundRail, tallWindow, turret } from './masonry';

const { apricot, blueberry, butter, cherry, cream, leaf, mint, plum, sky, steel, strawberry } = PAINT;
const NIGHT: Paint = [blueberry[1], '#5560b8', '#3f448f'];
const ROCK: Paint = [steel[0], '#c8c2d6', '#a29ab8'];
const KNOLL = 20;
const CENTRE: Point = [-10, -10, KNOLL];

/** It lies along x, with its eyepiece at the origin. */
function telescope(length: number, bore: number): string {
  const draw = (from: number, to: number, half: number, paint: Paint) =>
    box(from * length, -half, (to - from) * length, half * 2, 2, paint[1]) +
    streak(`M${from * length + 3} ${-half * 0.5}H${to * length - 3}`, paint[0], half * 0.3) +
    box(from * length + 1, half * 0.45, (to - from) * length - 2, half * 0.45, 0, paint[2], FLAT);
  return (
    draw(0, 0.4, bore * 0.62, butter) +
    draw(0.36, 0.92, bore * 0.84, butter) +
    draw(0.34, 0.42, bore * 0.92, cherry) +
    draw(0.84, 1, bore, cherry) +
    oval(length, 0, bore * 0.38, bore, butter[1]) +
    oval(length + 0.5, 0, bore * 0.24, bore * 0.76, sky[1], FINE)
  );
}

function starryDome(at: Point, radius: number, reach: number): string {
  const size = (share: number) => share * radius;
  const stars = [
    [-0.7, -0.1, 0.09],
    [-0.42, -0.6, 0.11],
    [-0.32, 0.16, 0.12],
    [-0.1, -0.26, 0.07],
    [0.04, 0.34, 0.07],
    [0.8, 0.02, 0.07],
  ] as const;
  const slit = `M${size(-0.08)} ${size(-0.97)}Q${size(0.34)} ${size(-0.6)} ${size(0.28)} ${size(0.56)}L${size(0.66)} ${size(0.44)}Q${size(0.74)} ${size(-0.6)} ${size(0.26)} ${size(-0.95)}Z`;
  return (
    dome(at, radius, radius, NIGHT) +
    upright(
      at,
      stars.map(([x, y, twinkles]) => twinkle(size(x), size(y), size(twinkles), butter[1])).join('') +
        tube(slit, butter[1], 2) +
        path(slit, LIT, FINE) +
        shrunk(telescope(reach, reach * 0.15), size(0.42), size(-0.14), 1, -48) +
        ball(size(0.42), size(-0.14), reach * 0.125, cherry) +
        tube(hoop(radius), butter[1], 2),
    )
  );
}

function storey(at: Point, radius: number, height: number, windows: number): string {
  const bay = tallWindow(0, 9, 9, height - 19);
  return (
    drum(at, radius, height, WHITE) +
    upright(at, streak(hoop(radius - 1, height - 4), plum[1], 3)) +
    roundDrum(at, radius, windows, bay)
  );
}

function lookout(at: Point, height: number): string {
  const top = raised(at, height + 3);
  return [
    turret(at, 19, height, WHITE),
    upright(at, streak(hoop(18, 26), plum[1], 3) + shrunk(door(0, blueberry, 12, 18), 0, 11)),
    drum(top, 24, 3, plum),
    upright(raised(top, 3), path('M-7 2L0 -16L7 2M0 -16V5') + shrunk(telescope(38, 6), -12, -9, 1, -36)),
    roundRail(raised(top, 3), 23),
  ].join('');
}

/** Where the astronomer sleeps, by day. */
function hut(at: Point): string {
  return (
    drum(at, 19, 22, WHITE) +
    roundDrum(at, 19, 3, arch(0, 6, 7, 11)) +
    dome(raised(at, 22), 21, 20, NIGHT) +
    upright(raised(at, 22), twinkle(-8, -4, 4, butter[1]) + twinkle(7, 2, 3, butter[1])) +
    finial(raised(at, 40), 2.2)
  );
}

/** A constellation, laid out in the grass. */
function starChart(at: Point): string {
  const stars = [
    [-14, 0],
    [-5, -9],
    [7, -6],
    [13, 5],
    [-1, 11],
  ] as const;
  return onFloor(
    at,
    disc(0, 0, 20, NIGHT[1], `stroke="${cream[0]}" stroke-width="2.4"`),
    streak(`M${stars.join(' ')}Z`, butter[0], 0.8),
    ...stars.map(([x, y]) => disc(x, y, 2.4, butter[1], FLAT)),
  );
}

function orrery(at: Point): string {
  const arms = 'M0 -22h-19v-7M0 -18h21v-13M0 -14h-10v-5';
  return (
    drum(at, 8, 7, WHITE) +
    upright(
      at,
      tube(`M0 -7v-22${arms}`, butter[1], 0.6) +
        ball(-19, -33, 4.5, mint) +
        ball(-10, -21, 3, cherry) +
        ball(0, -36, 7.5, apricot) +
        shrunk(donutSign(7, strawberry), 21, -37),
    )
  );
}

const comet =
  path('M0 -6Q-34 -14 -62 4Q-34 -4 -44 14Q-20 2 0 6Z', butter[0], `${FLAT} opacity="0.85"`) +
  glow([0, 0], 22) +
  donutSign(8, butter);

function knoll(): string {
  const crag = (x: number, y: number, scale: number) =>
    shrunk(form('M-14 4L-11 -9L-1 -14L11 -9L15 4Q0 10 -14 4Z', ROCK, 3), x, y, scale);
  const steps = repeat(5, (step) => block([-10, 34 + step * 5, 0], [20, 5, KNOLL - step * 4], WHITE));
  return (
    drum([-10, -10, 0], 70, KNOLL, ROCK, 65) +
    upright(CENTRE, oval(0, 0, 65, 39, leaf[1])) +
    upright([-10, -10, 0], crag(58, 24, 0.9) + crag(30, 42, 1) + crag(-8, 45, 0.7)) +
    steps
  );
}

export const observatory: Picture = (stage, lit) => [
  terrace(leaf),
  pine([-52, 26, 0], 1.1) + pine([30, -54, 0], 1.2),
  knoll(),
  stage === 1 &&
    pine([-46, -12, KNOLL], 1.2) +
      lookout([-18, -18, KNOLL], 58) +
      hut([6, -40, KNOLL]) +
      starChart([6, 6, KNOLL]),
  stage === 2 && storey(CENTRE, 48, 52, 5) + starryDome(raised(CENTRE, 52), 48, 72),
  stage === 3 &&
    [
      storey(CENTRE, 54, 44, 6),
      drum(raised(CENTRE, 44), 60, 4, plum),
      storey(raised(CENTRE, 48), 47, 36, 7),
      roundRail(raised(CENTRE, 48), 58),
      starryDome(raised(CENTRE, 84), 52, 104),
      finial(raised([-16, -4, KNOLL], 134)),
    ].join(''),
  stage > 1 && lookout([40, -34, 0], 66),
  stage > 1 &&
    upright([-10, stage === 3 ? 28 : 24, KNOLL], arch(0, 0, 15, 24, cream[0]) + door(0, blueberry, 11, 21)),
  stage === 3 ? orrery([44, 44, 0]) : bush([48, 46, 0], plum),
  lamp([-28, 56, 0], lit) + lamp([8, 57, 0], lit),
  visitors(lit, [24, 54, 0], [56, 18, 0]),
  lit && sparkles([-62, -80 - stage * 32, 6], [-24, -112 - stage * 32, 4], [104, -60 - stage * 32, 5]),
  lit && stage === 3 && shrunk(comet, 22, -246, 1, 12),
];
