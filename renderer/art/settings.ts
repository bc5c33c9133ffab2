import { donut } from './donut';
import { drawing } from './drawing';
import { ball, FINE, form, scallopOutline, shrunk, slab, tube, twinkle } from './forms';
import { PAINT, type Paint } from './palette';
import { box, disc, FLAT, oval, path, repeat, streak } from './shapes';

const { blueberry, butter, cherry, cream, dough, leaf, mint, plum, sky, slate, steel, strawberry, wood } =
  PAINT;

const jar = (jam: Paint) =>
  slab(-12, -26, 24, 26, 7, jam) + box(-7, -17, 14, 10, 2, cream[0], FINE) + slab(-13, -32, 26, 8, 3, cream);

const HILLS = 'M0 46q22-16 48-4q26-14 48-2v20h-96z';
const DAY =
  box(0, 0, 96, 60, 0, sky[1], FLAT) +
  ball(26, 22, 11, butter) +
  path('M56 25q-4-8 5-9q7-9 14 0q10 1 6 9z', cream[0], FLAT) +
  path(HILLS, leaf[1], FINE);
const NIGHT =
  box(0, 0, 96, 60, 0, '#33307a', FLAT) +
  path('M71 9a12 12 0 1 0 10 17a10 10 0 0 1-10-17z', butter[0], FLAT) +
  twinkle(20, 16, 5) +
  twinkle(38, 28, 3) +
  twinkle(52, 11, 3) +
  path(HILLS, '#446f6b', FINE);

const thing = (...shapes: string[]) => drawing(56, 56, ...shapes);
const view = (shapes: string) => drawing(96, 60, shapes);

/** The pictures in Settings: a thing from the bakery for each section, and a view for each theme. */
export const SETTINGS_ART = {
  game: thing(
    shrunk(form(scallopOutline(8, 11), steel, 2) + disc(0, 0, 4, slate[1]), 41, 15),
    shrunk(donut(), 24, 32, 0.95),
  ),
  sound: thing(
    tube('M36 18l11-13', steel[1], 1.5),
    slab(4, 17, 48, 34, 10, cherry),
    disc(20, 34, 11, dough[0]),
    repeat(3, (bar) => streak(`M13 ${29 + bar * 5}h14`, wood[2], 1.8)),
    box(35, 24, 11, 7, 2, cream[0], FINE),
    disc(40.5, 40, 4.5, butter[1], FINE),
  ),
  language: thing(
    form('M28 5h18q6 0 6 6v12q0 6-6 6h-1v7l-8-7h-9q-6 0-6-6v-12q0-6 6-6z', butter),
    repeat(3, (dot) => disc(31 + dot * 7, 13, 1.8, wood[2], FLAT)),
    form('M10 18h22q6 0 6 6v15q0 6-6 6h-12l-9 8v-8h-1q-6 0-6-6v-15q0-6 6-6z', cream),
    shrunk(donut(), 21, 31.5, 0.48),
  ),
  numbers: thing(
    slab(4, 8, 48, 43, 6, wood),
    box(10, 14, 36, 31, 2, cream[0], FINE),
    ...[strawberry, mint, blueberry].map(
      (paint, wire) =>
        path(`M10 ${20 + wire * 9.5}h36`, 'none', FINE) +
        repeat(3, (bead) =>
          oval(15 + bead * 7 + (bead > wire ? 12 : 0), 20 + wire * 9.5, 3.3, 4.2, paint[1], FINE),
        ),
    ),
  ),
  desktop: thing(
    box(23, 38, 10, 10, 0, steel[2]),
    oval(28, 49, 14, 4, steel[1]),
    slab(4, 6, 48, 35, 6, blueberry),
    box(10, 12, 35, 22, 3, sky[0], FINE),
    shrunk(donut({ topping: 'none' }), 27.5, 23, 0.42),
  ),
  notifications: thing(
    tube('M28 15v-5', wood[1], 3),
    ball(28, 45, 5, wood),
    form('M8 43q7-6 7-16a13 13 0 0 1 26 0q0 10 7 16z', cherry),
    streak('M8 22q0-6 4-10M48 22q0-6-4-10', wood[2], 2.5),
  ),
  saves: thing(
    shrunk(box(-14, -12, 28, 24, 2, butter[0]), 22, 21, 1, -10),
    shrunk(
      box(-14, -12, 28, 24, 2, cream[0]) + streak('M-8 -6h16M-8 -1h10', strawberry[2], 1.8),
      33,
      21,
      1,
      7,
    ),
    slab(5, 26, 46, 25, 5, mint),
    box(19, 33, 18, 9, 2, cream[0], FINE),
  ),
  sync: thing(
    form('M4 47v-33q0-4 4-4h12l5 5h21q4 0 4 4v28z', PAINT.apricot),
    shrunk(donut(), 31, 21, 0.78),
    form('M4 47l3-18q1-3 4-3h38q4 0 4 4l-3 17q-1 4-4 4h-38q-4 0-4-4z', butter),
    path('M20 35.5h17l-4-3.5M36 41.5h-17l4 3.5', 'none', FINE),
  ),
  backups: thing(shrunk(jar(plum), 39, 44), shrunk(jar(cherry), 18, 52)),
  day: view(DAY),
  night: view(NIGHT),
  system: view(
    `${DAY}<clipPath id="dusk">${path('M58 0h38v60h-58z')}</clipPath><g clip-path="url(#dusk)">${NIGHT}</g>${path('M58 0l-20 60')}`,
  ),
};
