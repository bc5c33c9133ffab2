import type { Donut } from '../../../shared/recipes/content/ingredients';
import { around, shrunk, starOutline, twinkle } from '../forms';
import { INK, PAINT } from '../palette';
import { box, FLAT, oval, path, repeat, streak } from '../shapes';

const { apricot, blueberry, butter, cherry, mint, plum, sky, strawberry } = PAINT;

interface Topping {
  /** How many pieces a big donut has. */
  pieces: number;
  edge: string;
  /** One piece about the origin, some 20 across. It inherits its edge, which shows it on a glaze of its own colour. */
  piece: (index: number) => string;
}

function inTurn(choices: string[], index: number): string {
  return choices[index % choices.length] ?? INK;
}

const SPRINKLE_COLOURS = [cherry[1], '#ffffff', sky[2], butter[1], blueberry[1], mint[2], apricot[1]];
const PETAL_COLOURS = [strawberry[2], plum[1], apricot[1], strawberry[0], cherry[1]];

export const TOPPING_ART: Record<Donut['topping'], Topping> = {
  sprinkles: {
    pieces: 42,
    edge: '#6b3a3a',
    piece: (index) =>
      box(-10, -3.8, 20, 7.6, 3.8, inTurn(SPRINKLE_COLOURS, index)) + streak('M-6 -1.2h5', '#fffa', 1.8),
  },
  nuts: {
    pieces: 24,
    edge: INK,
    piece: (index) =>
      index % 3 === 2
        ? path('M-8 -5l9-3 7 6-3 9-11 0z', '#f6dcab') + path('M8 -2l-3 9-11 0 9-4z', '#a9632f', FLAT)
        : path('M0 -11q11 5 10 13q-2 8-10 8t-10-8q-1-8 10-13z', '#a55a28') +
          path('M-9 4q9-5 18 0q-2 5-9 5t-9-5z', '#ebc48c', FLAT) +
          streak('M-5 -2q1-3 4-5', '#e0a06a', 2),
  },
  coconut: {
    pieces: 54,
    edge: '#8a6244',
    piece: (index) =>
      path(index % 2 ? 'M-13 4q11-17 26-3q-13-4-26 3z' : 'M-12 -2q13 16 24-3q-12 6-24 3z', '#fff'),
  },
  petals: {
    pieces: 20,
    edge: '#7a2f4d',
    piece: (index) =>
      path('M0 13q-14-10-10-20q4-8 10-3q6-5 10 3q4 10-10 20z', inTurn(PETAL_COLOURS, index)) +
      oval(0, 4, 2.6, 5.5, '#ffffff70', FLAT) +
      streak('M-6 -6q1-2 3-2', '#fffb', 1.6),
  },
  salt: {
    pieces: 30,
    edge: '#4f7096',
    piece: (index) =>
      shrunk(
        box(-7.5, -7.5, 15, 15, 1, '#fff') +
          path('M6.5 -6.5v13h-13z', '#cfe8f8', FLAT) +
          box(-3, -3, 6, 6, 0, '#fff', FLAT),
        0,
        0,
        index % 3 === 1 ? 0.72 : 1,
      ) + (index % 5 ? '' : twinkle(8, -8, 10)),
  },
  stardust: {
    pieces: 26,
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
export function strewn(topping: Donut['topping'], coarseness: number): string {
  const { pieces, edge, piece } = TOPPING_ART[topping];
  const count = Math.max(6, Math.round(pieces / coarseness ** 2));
  const place = (index: number) =>
    count > 13
      ? around(index * GOLDEN_TURN, Math.sqrt(3700 + (index / count) * 7600))
      : around((index + 0.3) / count, index % 2 ? 76 : 90);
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
    return shadow + shrunk(piece(index), x, y - 3, coarseness, (index * index * 53 + index * 71) % 360);
  });
  return `<g stroke="${edge}" stroke-width="${coarseness > 2 ? 2 : 1.4}">${all}</g>`;
}
