import type { Donut } from '../../../shared/recipes/content/ingredients';
import { around, scallopOutline, shrunk, starOutline, twinkle } from '../forms';
import { INK, PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';

const { apricot, butter, cherry, plum, strawberry } = PAINT;

interface Topping {
  /** How many pieces a big donut has. */
  pieces: number;
  edge: string;
  /** The colours that fly off the big donut. */
  crumbs: [string, string];
  /** One piece about the origin, some 20 across. It inherits its edge, which shows it on a glaze of its own colour. */
  piece: (index: number) => string;
}

function inTurn(choices: string[], index: number): string {
  return choices[index % choices.length] ?? INK;
}

const SPRINKLE_COLOURS = [cherry[0], '#ffffff', '#6cc8f5', butter[1], '#8a86f0', '#5fd6a4'];
const PETAL_COLOURS = [strawberry[2], plum[1], apricot[1], strawberry[0], cherry[1]];

export const TOPPING_ART: Record<Donut['topping'], Topping> = {
  sprinkles: {
    pieces: 46,
    crumbs: ['#6cc8f5', butter[1]],
    edge: '#5a2a3a70',
    piece: (index) =>
      box(-9.5, -4, 19, 8, 4, inTurn(SPRINKLE_COLOURS, index)) + streak('M-6 -1.2h5', '#fffa', 1.8),
  },
  nuts: {
    pieces: 24,
    crumbs: ['#a55a28', '#ebc48c'],
    edge: INK,
    piece: (index) =>
      index % 3 === 2
        ? path('M-8 -5l9-3 7 6-3 9-11 0z', '#f6dcab') + path('M8 -2l-3 9-11 0 9-4z', '#a9632f', FLAT)
        : path('M0 -11q11 5 10 13q-2 8-10 8t-10-8q-1-8 10-13z', '#a55a28') +
          path('M-9 4q9-5 18 0q-2 5-9 5t-9-5z', '#ebc48c', FLAT) +
          streak('M-5 -2q1-3 4-5', '#e0a06a', 2),
  },
  coconut: {
    pieces: 52,
    crumbs: ['#ffffff', '#e9dcc6'],
    edge: '#94704f',
    piece: (index) =>
      path(index % 2 ? 'M-12 4q6-15 24-7l-3 2 2 3q-13-3-23 2z' : 'M-11 -4q10 3 22-1q-7 13-22 7l2-3z', '#fff'),
  },
  petals: {
    pieces: 19,
    crumbs: [plum[1], apricot[1]],
    edge: '#7a2f4d',
    piece: (index) =>
      index % 3
        ? path('M1 13q-13-7-10-18q3-9 12-8q9 2 8 11q-1 8-10 15z', inTurn(PETAL_COLOURS, index)) +
          streak('M0 8q-2-6-1-12', '#fff9', 2)
        : path(scallopOutline(5, 8.5), inTurn(PETAL_COLOURS, index + 1)) + disc(0, 0, 3.8, butter[0], FLAT),
  },
  salt: {
    pieces: 30,
    crumbs: ['#ffffff', '#b3def2'],
    edge: '#4f7096',
    piece: (index) =>
      shrunk(
        path('M-7 -7l13-2 3 14-11 4-7-6z', '#fff') + path('M5.4 -8l2.6 12.5-10 3.6 2-8z', '#d3eafa', FLAT),
        0,
        0,
        index % 3 === 1 ? 0.72 : 1,
      ) + (index % 5 ? '' : twinkle(8, -8, 10)),
  },
  stardust: {
    pieces: 26,
    crumbs: [butter[1], butter[2]],
    edge: '#8a4a10',
    piece: (index) =>
      shrunk(
        path(starOutline(5, 13, 6.4), '#ffcb2e') + path(starOutline(5, 6, 3), '#fff6c2', FLAT),
        0,
        0,
        index % 3 === 1 ? 0.7 : 1,
      ) + (index % 4 ? '' : twinkle(13, -11, 7)),
  },
};

/** Successive points this far round a circle never bunch up. */
const GOLDEN_TURN = 0.381966;

/** A topping strewn round the ring. On a small donut there are fewer pieces, each `coarseness` times as large. */
export function strewn(topping: Donut['topping'], coarseness: number, spread: number): string {
  const { pieces, edge, piece } = TOPPING_ART[topping];
  const count = Math.max(6, Math.round(pieces / coarseness ** 2));
  const place = (index: number) =>
    count > 13
      ? around(index * GOLDEN_TURN, Math.sqrt(3300 + (index / count) * 7200) * Math.min(spread + 0.06, 1.04))
      : around((index + 0.3) / count, index % 2 ? 76 : 86);
  const all = repeat(count, (index) => {
    const [x, y] = place(index);
    const shadow = oval(
      x + 2 * coarseness,
      y + coarseness,
      8 * coarseness,
      6 * coarseness,
      '#4a2c2018',
      FLAT,
    );
    return shadow + shrunk(piece(index), x, y - 3, coarseness, (index * 83 + (index % 4) * 40) % 360);
  });
  return `<g stroke="${edge}" stroke-width="${coarseness > 2 ? 1.9 : 1.3}">${all}</g>`;
}
