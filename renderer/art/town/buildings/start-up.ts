import { placed } from '../../drawing';
import { FINE, shrunk, starOutline, tube } from '../../forms';
import { INK, PAINT } from '../../palette';
import { FLAT, box, disc, oval, path, repeat, streak } from '../../shapes';
import { LIT, band, boards, door, glassDoors, panel, porthole, rollerDoor, windows } from '../fittings';
import { onFloor, through, upright, type Point } from '../projection';
import { bush, crate, donutSign, lattice, parasol, smoke } from '../props';
import { vaulted } from '../roofs';
import { block, dome, dress, drum, face, taper } from '../solids';

/** Start-Up: white, plum and mint, each crowned with its big idea, on lilac decks. */

const {
  apricot,
  blueberry,
  butter,
  cherry,
  chocolate,
  cream,
  dough,
  leaf,
  mint,
  plum,
  sky,
  slate,
  steel,
  strawberry,
  wood,
} = PAINT;

const flask =
  path('M-5 -36v13L-17 -5Q-19 2 -11 2H11Q19 2 17 -5L5 -23v-13Z', sky[0]) +
  path('M-9.5 -14L-15.5 -4Q-16 0.5 -11 0.5H11Q16 0.5 15.5 -4L9.5 -14Z', mint[2], FLAT) +
  disc(-4, -6, 2.2, mint[0], FLAT) +
  box(-8, -39, 16, 4.5, 2, cream[0]) +
  disc(3, -46, 3, mint[1], FINE) +
  disc(-4, -52, 2.2, mint[1], FINE);

const cup =
  tube('M14 -21q11 -1 9 7q-2 6 -11 6', cream[0], 3) +
  oval(0, -1, 19, 6, cream[2]) +
  path('M-16 -25Q-16 0 0 0T16 -25Z', cream[0]) +
  streak('M-12 -13Q0 -7 12 -13', plum[1], 3.5) +
  oval(0, -25, 16, 5.5, chocolate[1]);

const speaker = (up: number, radius: number) =>
  disc(0, -up, radius, slate[2], FINE) +
  disc(0, -up, radius * 0.62, slate[0], FLAT) +
  porthole(0, up, radius * 0.3);

const robotArm =
  tube('M0 -4L-14 -28L12 -44', butter[1], 7) +
  tube('M26 -25q5 -12 -6 -15q-11 1 -8 14', steel[1], 3) +
  placed(donutSign(7), 19, -24) +
  disc(-14, -28, 6, plum[1]) +
  disc(13, -44, 5.5, plum[1]) +
  path('M-11 1q0 -11 11 -11t11 11q-11 5 -22 0Z', slate[0]);

const drone =
  tube('M-18 -6v4H18v-4', steel[1], 1.5) +
  oval(-18, -8, 10, 2.8, sky[0], FINE) +
  oval(18, -8, 10, 2.8, sky[0], FINE) +
  box(-5.5, 4, 11, 10, 1, dough[1], FINE) +
  oval(0, -1, 9, 6, strawberry[1]) +
  porthole(0, 1, 2.4);

const reel = (x: number, y: number, radius: number) =>
  disc(x, y, radius, mint[1]) +
  repeat(4, (hole) => shrunk(disc(0, radius / 2, radius / 5, slate[2], FLAT), x, y, 1, hole * 90));
const camera =
  reel(-10, -27, 11) +
  reel(10, -25, 8.5) +
  path('M14 -12L29 -18V1L14 -5Z', butter[1]) +
  box(-18, -18, 34, 18, 4, slate[1]) +
  streak('M-12 -12h11', slate[0], 2.5);

const palm =
  tube('M0 0q-2 -10 1 -19', wood[1], 1) +
  streak('M1 -19q-7 -5 -12 2M1 -19q7 -5 12 2M1 -19q-3 -8 -8 -7M1 -19q3 -8 8 -7', leaf[2], 3.5);

function solarPanel([x, y]: Point): string {
  const on = (across: number, up: number): Point => [x + across * 10.5, y + 8 - up * 13, 6 + up * 10];
  return (
    tube(
      through([x + 7, y - 3, 0], [x + 7, y - 3, 11]) + through([x - 6, y + 5, 0], [x - 6, y + 5, 9]),
      steel[1],
      1,
    ) +
    face(blueberry[2], on(-1, 0), on(1, 0), on(1, 1), on(-1, 1)) +
    streak(
      through(on(-0.85, 0.5), on(0.85, 0.5)) +
        through(on(-0.33, 0.1), on(-0.33, 0.9)) +
        through(on(0.33, 0.1), on(0.33, 0.9)),
      sky[1],
      1.2,
    )
  );
}

function bubble(at: Point, radius: number, plants: string): string {
  const struts = `M${-radius} 0L${-radius * 0.45} ${-radius * 0.55}L0 ${-radius * 1.1}L${radius * 0.45} ${-radius * 0.55}L${radius} 0L${radius * 0.45} ${radius * 0.1}L0 ${radius * 0.6}L${-radius * 0.45} ${radius * 0.1}ZM${-radius * 0.45} ${radius * 0.1}v${-radius * 0.65}h${radius * 0.9}v${radius * 0.65}Z`;
  const raised: Point = [at[0], at[1], 5];
  return (
    drum(at, radius, 5, plum) +
    dome(raised, radius, radius * 1.15, sky) +
    upright(raised, plants + placed(streak(struts, cream[0], 1.3), 0, 0, { scale: 0.94 }))
  );
}

export const START_UP = {
  'research-building': () => [
    block([0, 0, 0], [46, 38, 28], cream, {
      left: band(46, 21, 4, plum[1]) + glassDoors(-11, 12, 14) + porthole(4, 11, 4) + porthole(15, 11, 4),
      right: band(38, 21, 4, plum[2]) + porthole(-8, 11, 4.5) + porthole(8, 11, 4.5),
      roof: plum,
    }),
    upright([1, 1, 27], flask),
  ],
  'coffee-roastery': () => [
    block([-8, -2, 0], [32, 38, 26], plum, {
      left: door(-8, mint, 9) + panel(6, 6, 12, 11, LIT),
      roof: cream,
    }),
    upright([-8, -2, 26], cup),
    smoke([-8, -2, 54]),
    drum([18, -6, 0], 12, 22, apricot),
    dome([18, -6, 22], 12, 10, apricot),
    drum([18, -6, 31], 3, 9, steel, 9),
    upright([18, -6, 3], porthole(0, 3, 4)),
    upright(
      [19, 19, 0],
      path('M-7 1Q-10 -8 -5 -12H5Q10 -8 7 1Q0 3 -7 1Z', dough[1]) + oval(0, -12, 6, 2.6, chocolate[1], FINE),
    ),
  ],
  'coworking-loft': () => [
    block([-2, 0, 0], [36, 32, 18], cream, {
      left: glassDoors(-7) + porthole(9, 8, 4),
      right: windows(2, 1, 4, { width: 9 }),
    }),
    block([4, -2, 18], [46, 24, 18], mint, {
      left: windows(3, 1, 5, { width: 10, gap: 3 }),
      right: porthole(0, 9, 5.5),
    }),
    block([-8, 2, 36], [24, 44, 18], plum, {
      left: porthole(0, 9, 5.5),
      right: windows(3, 1, 5, { width: 9, gap: 3 }),
      roof: dough,
    }),
    bush([-8, -10, 54], leaf, 0.8),
    parasol([-8, 12, 54], strawberry),
  ],
  'recording-studio': () => [
    upright([0, 0, 38], tube('M-33 0C-40 -58 40 -58 33 0', mint[1], 5)),
    upright([0, 0, 38], box(-41, -12, 15, 28, 7, strawberry[1])),
    block([0, 0, 0], [32, 28, 52], plum, {
      left: speaker(17, 12) + speaker(40, 7),
      right: door(0, mint) + porthole(-4, 30, 3.5),
    }),
    upright([0, 0, 38], box(24, -12, 16, 28, 7, strawberry[2]) + streak('M30 -5v14', strawberry[0], 2.5)),
  ],
  'vertical-farm': () => [
    block([0, 0, 0], [36, 36, 17], plum, { left: glassDoors(0), right: windows(2, 1, 4, { width: 9 }) }),
    repeat(3, (floor) => {
      const width = 42 - floor * 8;
      const crop = (wall: number) =>
        repeat(Math.floor(wall / 9), (plant) => {
          const x = (plant + 0.5 - Math.floor(wall / 9) / 2) * 9;
          return (
            disc(x, -6, 5.2, leaf[plant % 2 ? 1 : 2], FINE) +
            disc(x + 1, -7, 1.7, floor % 2 ? butter[1] : cherry[1], FLAT)
          );
        });
      const trough = crop(width) + panel(0, 0, width, 5, cream[0]);
      return (
        block([0, 0, 17 + floor * 20], [width, width, 3], cream) +
        block([0, 0, 20 + floor * 20], [width - 10, width - 10, 17], mint) +
        dress([0, 0, 17 + floor * 20], [width, width, 0], { left: trough, right: trough })
      );
    }),
    upright(
      [0, 0, 77],
      tube('M0 0v-13', leaf[2], 1.5) +
        path('M0 -12Q-15 -11 -15 -24Q-1 -25 0 -12Q1 -27 16 -26Q16 -11 0 -12Z', leaf[1]),
    ),
  ],
  'robot-workshop': () => [
    block([0, 0, 0], [44, 40, 26], mint, {
      left:
        rollerDoor(0, 24, 10, steel) +
        porthole(-9, 18, 4.5) +
        porthole(9, 18, 4.5) +
        disc(-8, -18, 1.6, INK, FLAT) +
        disc(10, -18, 1.6, INK, FLAT),
      right: boards(6, 40, 26, mint[1]) + windows(2, 1, 10, { width: 9 }),
      roof: plum,
    }),
    upright([-3, 3, 26], robotArm),
  ],
  'solar-farm': () => [
    upright(
      [-20, -20, 0],
      tube('M0 0v-26', steel[1], 1.5) +
        repeat(8, (ray) =>
          placed(path('M-4 -10L0 -17L4 -10Z', apricot[1], FINE), 0, -34, { turn: ray * 45 }),
        ) +
        disc(0, -34, 10, butter[1]),
    ),
    solarPanel([-13, -11, 0]),
    solarPanel([13, -11, 0]),
    solarPanel([-13, 15, 0]),
    solarPanel([13, 15, 0]),
  ],
  'drone-port': () => [
    block([0, 0, 0], [36, 36, 15], plum, {
      left: rollerDoor(0, 18, 11, mint),
      right: windows(2, 1, 4, { width: 9, height: 6 }),
    }),
    drum([0, 0, 15], 10, 16, cream),
    drum([0, 0, 35], 27, 5, mint, 29),
    upright(
      [0, 0, 40],
      oval(0, 0, 21, 12, plum[1], FLAT) + oval(0, 0, 12, 6.5, 'none', `stroke="${cream[0]}"`),
    ),
    upright([0, 0, 80], drone, 1.3),
    crate([23, 4, 0], 8),
  ],
  'film-studio': () => [
    vaulted([0, -2, 0], [46, 40, 22], cream, {
      end: 'right',
      rise: 10,
      roof: plum,
      left: rollerDoor(-7, 22, 17, mint) + porthole(13, 11, 4),
      right: placed(path(starOutline(5, 10, 4.5), LIT, FINE), 0, -16),
    }),
    upright([0, -2, 30], tube('M-7 0L0 -9L7 0', slate[0], 1.5) + placed(camera, -2, -8, { turn: -8 })),
  ],
  observatory: () => [
    drum([0, 0, 0], 31, 26, cream),
    upright([0, 0, -18], door(0, plum, 11, 16) + porthole(-18, 17, 3.5) + porthole(18, 17, 3.5)),
    dome([0, 0, 26], 32, 33, plum),
    upright([0, 0, 26], path('M2 -32Q15 -20 12 8L23 3Q25 -20 11 -31Z', slate[2], FINE)),
    upright(
      [0, 0, 40],
      placed(
        box(0, -5, 22, 10, 1, steel[0]) + box(18, -7, 16, 14, 2, butter[1]) + oval(34, 0, 3, 7, sky[0]),
        15,
        0,
        { turn: -44 },
      ),
    ),
  ],
  biodome: () => [
    bubble([-7, -7, 0], 35, placed(palm, -6, 4, { scale: 1.3 }) + placed(palm, 15, 6, { scale: 0.9 })),
    bubble([-9, 18, 0], 15, disc(-3, 0, 4, strawberry[1], FLAT) + disc(4, -1, 3.5, LIT, FLAT)),
    bubble([17, 7, 0], 19, placed(palm, 0, 7, { scale: 0.75 })),
  ],
  'launch-pad': () => [
    taper([0, 0, 0], [48, 48, 6], [42, 42], slate),
    onFloor([5, 5, 6], disc(0, 0, 13, butter[1], FLAT)),
    lattice([-16, 8, 6], 10, 10, 76, plum),
    tube(through([-12, 6, 72], [0, 0, 66]) + through([-12, 6, 44], [0, 0, 38]), plum[1], 2),
    upright(
      [8, 0, 6],
      path('M-11 -34L-24 -12V2L-9 -10ZM11 -34L24 -12V2L9 -10Z', strawberry[2]) +
        path('M-7 -10L-9 -1H9L7 -10Z', slate[0]) +
        path('M-11 -9Q-21 -62 0 -102Q21 -62 11 -9Q0 -5 -11 -9Z', cream[0]) +
        path('M5 -9Q13 -50 5 -88Q19 -56 10 -10Z', cream[2], FLAT) +
        path('M-10 -76Q-6 -91 0 -102Q6 -91 10 -76Q0 -71 -10 -76Z', strawberry[1]) +
        porthole(0, 58, 6) +
        streak('M-12 -38Q0 -33 12 -38', mint[2], 4) +
        tube('M0 -24V0', strawberry[1], 2),
    ),
  ],
};
