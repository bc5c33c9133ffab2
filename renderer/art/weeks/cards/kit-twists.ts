import { bin } from '../../cafe/clutter';
import { ball, FINE, form, mirrored, shrunk, slab, starOutline, tube, twinkle } from '../../forms';
import { INK, PAINT } from '../../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../../shapes';
import { card, dish, plate, THIN, wheel, whoosh } from './props';

const { apricot, blueberry, butter, cherry, cream, leaf, mint, plum, sky, steel, strawberry, wood } = PAINT;

const link = (x: number, y: number, colour: string) =>
  shrunk(tube('M-9 -10h18a10 10 0 0 1 0 20h-18a10 10 0 0 1 0-20z', colour, 5), x, y, 1, -32);

/** The twists that give the player something new to work with. */
export const KIT_TWISTS = {
  'roller-skates': card(
    mint,
    whoosh(-36, -2),
    form('M-26 -42h30l3 26q32 4 34 22v10h-70q-3-24 3-58z', cherry),
    slab(-30, -46, 38, 10, 5, cream),
    streak('M-6 -27h10M-5 -19h11M2 -9l8-5M11 -5l6-6', cream[0], 3),
    shrunk(path(starOutline(5, 9, 4), butter[1], FINE), -15, -3),
    box(-32, 14, 76, 8, 4, cream[0]),
    wheel(-16, 33, 12, butter[1]) + wheel(26, 33, 12, butter[1]),
  ),
  'second-bin': card(
    leaf,
    shrunk(bin, -24, 32, 0.92),
    shrunk(bin, 24, 44, 1),
    twinkle(38, -36, 10, butter[1], FINE) + twinkle(18, -41, 5),
  ),
  'table-numbers': card(
    blueberry,
    groundShadow(3, 44, 30),
    tube('M0 10v28', steel[1], 4),
    form('M-22 44q2-12 22-12t22 12z', steel, 3),
    shrunk(slab(-27, -28, 54, 54, 8, cream) + streak('M-11 -15h22l-14 31', cherry[1], 7), 0, -16, 1, -6),
    shrunk(
      path('M-6 -8q1-9 9-7t2 11q-4 2-4 7', 'none', 'stroke-width="3.5"') + disc(1, 11, 2.4, INK, FLAT),
      43,
      -22,
    ),
  ),
  'big-tray': card(
    apricot,
    mirrored(tube('M48 22q14 4 2 12', steel[1], 2.5)),
    oval(0, 28, 53, 18, steel[2]) + oval(0, 26, 46, 13, steel[0], FLAT),
    dish('iceCream', -17, 4, 0.92, -8) + dish('lemonade', 17, 4, 0.92, 8),
    dish('coffee', -30, 32, 0.76) + dish('tea', 30, 32, 0.76) + dish('donut', 0, 38, 0.8),
  ),
  'flying-saucers': card(
    blueberry,
    path('M-52 44q6-30 34-36', 'none', 'stroke-dasharray="1 8" stroke-width="4"'),
    whoosh(-28, -14),
    shrunk(plate(0, 4, 38) + dish('coffee', 2, 5, 0.95), 15, 6, 1, 16),
    twinkle(-38, -38, 7, butter[1], FINE) + twinkle(44, 38, 7, butter[1], FINE),
  ),
  'dessert-trolley': card(
    strawberry,
    tube('M-38 34v-48q0-10-14-10M42 34v-42', butter[1], 3.5),
    slab(-42, -12, 88, 8, 3, wood) + slab(-42, 24, 88, 8, 3, wood),
    dish('cake', -13, -12, 0.78) + dish('iceCream', 25, -12, 0.72),
    dish('cookie', -12, 24, 0.52) + dish('cookie', 16, 24, 0.52),
    wheel(-32, 39, 8) + wheel(36, 39, 8),
  ),
  'silver-service': card(
    plum,
    oval(0, 30, 54, 11, steel[1]),
    ball(0, -30, 7, steel),
    form('M-44 24c0-66 88-66 88 0q-44 11-88 0z', steel, 9),
    streak('M-30 8q3-18 17-23', '#fff', 4),
    twinkle(38, -28, 11, '#fff', FINE) + twinkle(-40, -24, 7),
  ),
  'loyalty-cards': card(
    sky,
    shrunk(slab(-44, -29, 88, 58, 7, strawberry), -2, -4, 1, -16),
    shrunk(
      slab(-46, -30, 92, 60, 7, cream) +
        repeat(6, (index) => {
          const [x, y] = [(index % 3) * 27 - 28, index < 3 ? -13 : 12];
          return index < 4
            ? disc(x, y, 7, 'none', `stroke="${cherry[1]}" stroke-width="7"`)
            : disc(x, y, 9, 'none', `stroke="${wood[1]}" ${THIN} stroke-dasharray="3 4"`);
        }),
      3,
      7,
      1,
      5,
    ),
  ),
  'chain-reaction': card(
    cherry,
    shrunk(form(starOutline(8, 24, 13), butter, 3), 29, -21),
    link(-34, 26, butter[1]) + link(12, -3, butter[1]) + link(-11, 12, cream[0]),
    twinkle(-28, -24, 9) + twinkle(34, 30, 8),
  ),
  armchairs: card(
    butter,
    groundShadow(3, 43, 46),
    mirrored(box(26, 34, 9, 11, 3, wood[1])),
    form('M-32 12l-4-38c0-26 72-26 72 0l-4 38z', plum, 6),
    repeat(5, (index) => disc(index * 11 - 22, index % 2 ? -12 : -26, 2.4, plum[2], FLAT)),
    slab(-34, 18, 68, 19, 5, plum) + slab(-30, 6, 60, 15, 7, strawberry),
    mirrored(slab(28, -6, 19, 43, 9, plum)),
  ),
};
