import { lyingDonut } from './donut';
import { drawing } from './drawing';
import { FINE, form, shrunk, slab, twinkle } from './forms';
import { PAINT, type Paint } from './palette';
import { box, groundShadow, oval, path, streak } from './shapes';

const { blueberry, butter, cream, mint, strawberry } = PAINT;

/** A baker's box with its lid up and three donuts in it: one computer's game, packed to travel. */
function drawDonutBox(card: Paint, icing: Paint): string {
  return drawing(
    104,
    84,
    groundShadow(52, 76, 44),
    form('M20 44l-5-34q0-5 5-5h64q5 0 5 5l-5 34z', cream),
    box(30, 12, 44, 15, 7, card[0], FINE),
    streak('M38 19.5h28', card[2], 2.4),
    path('M20 40h64l11 14h-86z', card[2]),
    shrunk(lyingDonut({ icing: PAINT.chocolate }), 52, 39, 0.85),
    shrunk(lyingDonut({ icing }), 33, 47, 0.9),
    shrunk(lyingDonut({ icing }), 71, 47, 0.9),
    slab(8, 53, 88, 23, 4, card),
    oval(52, 64, 13, 7, cream[0], FINE),
    twinkle(52, 64, 4.5, butter[2]),
  );
}

export const DONUT_BOXES = { ours: drawDonutBox(mint, strawberry), theirs: drawDonutBox(blueberry, butter) };
