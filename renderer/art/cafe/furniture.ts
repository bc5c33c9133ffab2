import { donut } from '../donut';
import { ball, FINE, form, mirrored, scallopOutline, shrunk, slab, tube } from '../forms';
import { INK, PAINT } from '../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../shapes';

const { apricot, butter, cherry, cream, leaf, plum, sky, slate, strawberry, wood } = PAINT;

const FESTIVE = [cherry, butter, PAINT.mint, PAINT.blueberry, strawberry];
const festiveColour = (index: number) => FESTIVE[index % FESTIVE.length] ?? cherry;

/** Swags of 148, running right from the origin. */
export function bunting(swags: number): string {
  const flag = (index: number) =>
    shrunk(
      path('M-11 0h22l-11 22z', festiveColour(index)[1], 'stroke-width="2"'),
      0,
      0,
      1,
      12 - (index % 5) * 6,
    );
  return repeat(swags, (swag) =>
    shrunk(
      path('M0 0q74 22 148 0', 'none', FINE) +
        repeat(5, (index) => shrunk(flag(index), 18 + index * 28, 11 - (index - 2) ** 2 * 1.6)),
      swag * 148,
      0,
    ),
  );
}

/** Swags of 80, running right from the origin. */
export function fairyLights(swags: number): string {
  const bulb = (index: number) =>
    disc(0, 5, 12, '#fff3b066', FLAT) +
    oval(0, 6, 4.5, 6, festiveColour(index)[0], FINE) +
    box(-2.5, -2, 5, 4, 1, leaf[2], FLAT);
  return repeat(swags, (swag) =>
    shrunk(
      path('M0 0q40 26 80 0', 'none', FINE) +
        repeat(3, (index) => shrunk(bulb(swag * 3 + index), 14 + index * 26, index === 1 ? 14 : 9)),
      swag * 80,
      0,
    ),
  );
}

export function rug(radiusX: number, radiusY: number): string {
  const braids = ['#4f8f86', cream[2], '#62a396', '#6fae9f', '#62a396', '#6fae9f', '#8cc2ad', '#6fae9f'];
  const width = radiusY / 11;
  return braids
    .map((colour, ring) => {
      const [x, y] = [radiusX - ring * width * 1.5, radiusY - ring * width];
      const stitches = oval(
        0,
        0,
        x - width * 0.75,
        y - width / 2,
        'none',
        `stroke="#4a2c2022" stroke-width="2" stroke-dasharray="5 9"`,
      );
      return oval(0, 0, x, y, colour, ring === 0 ? '' : FLAT) + stitches;
    })
    .join('');
}

export const flowers = [
  streak('M0 -12l-8-14M0 -12v-20M0 -12l8-12', leaf[2], 2.2),
  [strawberry, butter, plum]
    .map((paint, index) =>
      shrunk(
        path(scallopOutline(5, 5), paint[1], FINE) + disc(0, 0, 2, cream[0], FLAT),
        index * 9 - 9,
        index === 1 ? -35 : -26,
      ),
    )
    .join(''),
  form('M-4 -17h8l-1 4q6 4 3 13h-12q-3-9 3-13z', sky, 2),
].join('');

const monsteraLeaf =
  form('M0 0c-14 4-22-8-18-16l9 2-7-9q4-9 16-15q12 6 16 15l-7 9 9-2c4 8-4 20-18 16z', leaf, 3) +
  streak('M0 -2v-26', leaf[2], 2);

export const monstera = [
  groundShadow(3, 0, 30),
  streak('M0 -30q-4-14-16-20M0 -30q4-14 16-22M0 -30v-40', leaf[2], 4),
  shrunk(monsteraLeaf, 0, -68) +
    shrunk(monsteraLeaf, -13, -48, 0.95, -48) +
    shrunk(monsteraLeaf, 13, -50, 0.95, 44),
  form('M-19 -28h38l-5 28h-28z', apricot),
  slab(-23, -35, 46, 11, 4, apricot),
].join('');

export const bookcase = [
  groundShadow(3, 0, 46),
  slab(-39, -112, 78, 112, 5, wood),
  repeat(3, (shelf) => {
    const floor = -76 + shelf * 33;
    const books = repeat(shelf === 1 ? 4 : 6, (index) => {
      const height = 19 + ((index * 5 + shelf * 3) % 7);
      return box(
        -30 + index * 10,
        floor - height,
        10,
        height,
        1.5,
        festiveColour(index * 2 + shelf)[1],
        FINE,
      );
    });
    return box(-31, floor - 28, 62, 28, 2, PAINT.chocolate[2], FINE) + books;
  }),
  shrunk(donut({ topping: 'none' }), 20, -53, 0.45),
].join('');

const sideTable =
  groundShadow(3, 0, 38) + mirrored(tube('M25 -26l3 24', wood[2], 4)) + slab(-36, -34, 72, 11, 4, wood);

export const gramophone = [
  sideTable,
  slab(-24, -54, 48, 20, 3, PAINT.chocolate),
  oval(2, -56, 19, 4, slate[2], FINE) + tube('M24 -44h8v6', butter[1], 1.5),
  form('M-18 -56q-14-28 12-46l20 30q-22-8-24 16z', butter),
  shrunk(
    oval(0, 0, 15, 24, butter[1]) + oval(0, 0, 9, 17, butter[2], FLAT) + oval(-2, 0, 4, 8, wood[2], FLAT),
    10,
    -89,
    1,
    -32,
  ),
].join('');

const fish = (colour: string) =>
  path('M5 0l8-5v10z', colour, FINE) + oval(0, 0, 8, 5.5, colour, FINE) + disc(-3.5, -1, 1.2, INK, FLAT);

export const aquarium = [
  sideTable,
  box(-38, -88, 76, 54, 6, sky[0], FLAT) +
    box(-38, -80, 76, 46, 5, sky[2], FLAT) +
    box(-38, -43, 76, 9, 4, butter[0], FLAT),
  streak('M26 -41q-6-8 0-14t-2-14M-28 -41q5-6 0-12', leaf[1], 4),
  shrunk(fish(apricot[1]), -10, -67) + shrunk(fish(butter[1]), 6, -53, 0.8),
  disc(-23, -73, 2, sky[0], FLAT) + streak('M-32 -76v14', '#ffffffaa', 3),
  box(-38, -88, 76, 54, 6, 'none') + slab(-40, -93, 80, 8, 3, slate),
].join('');

export const stove = [
  oval(0, -14, 62, 34, '#ffb04a33', FLAT) + groundShadow(3, 0, 38),
  slab(-9, -122, 18, 54, 2, slate) + slab(-13, -126, 26, 9, 3, slate),
  mirrored(tube('M20 -14q6 4 6 12', slate[2], 4)),
  form('M-26 -70h52q12 30 2 58h-56q-10-28 2-58z', slate),
  slab(-34, -77, 68, 10, 4, slate),
  path('M-18 -22v-22q18-22 36 0v22z', cherry[2]),
  path('M-12 -23q-5-10 3-17q2 5 4 4q0-9 6-13q0 9 7 12q8 7 4 14z', apricot[1], FLAT),
  path('M-5 -23q-2-7 5-13q8 7 6 13z', butter[0], FLAT),
].join('');

export const cushion = groundShadow(3, 0, 42) + form('M-38 -12c0-18 76-18 76 0c0 16-76 16-76 0z', plum);

export const curledCat = [
  form('M-14 -16c-6-36 50-38 46-4q-2 8-46 4z', apricot),
  streak('M6 -41l-1 8M15 -40l-3 8M23 -35l-5 6', apricot[2], 3),
  tube('M29 -19q-4 9-24 6', apricot[1], 6) + streak('M9 -12.6l-4-.4', cream[0], 6),
  shrunk(
    mirrored(path('M4 -11l11-8 1 15z', apricot[1])) +
      ball(0, 0, 15, apricot) +
      mirrored(path('M3 0q3 4 7 0M11 5l9-1M11 8l8 2', 'none', FINE)) +
      path('M-2 5h4l-2 2z', strawberry[2], FINE),
    -17,
    -27,
    1,
    -10,
  ),
].join('');

export const cat = cushion + curledCat;

export const portrait = [
  path('M-16 -88l16-12 16 12', 'none', FINE),
  slab(-35, -88, 70, 88, 5, butter),
  box(-26, -79, 52, 70, 2, PAINT.mint[2], 'stroke-width="2"'),
  path('M-20 -10q2-16 20-16t20 16z', plum[2], FINE),
  shrunk(path(scallopOutline(9, 11), cream[0], FINE), 0, -31),
  shrunk(donut(), 0, -51, 0.92),
].join('');
