import { donut } from '../donut';
import { around, FINE, shrunk, twinkle } from '../forms';
import { cloud, pot } from '../kitchen/trinkets';
import { PAINT, type Paint } from '../palette';
import { repeat } from '../shapes';
import { bookShapes } from './book';

const { blueberry, butter, mint, plum, steel, strawberry } = PAINT;

const fromIcon = (shapes: string) => shrunk(shapes, 0, 0, 0.52);
const small = (icing: Paint, x: number, y: number) => shrunk(donut({ icing, topping: 'none' }), x, y, 0.55);

/** What goes on the medals of the recipe book's achievements, by what each counts. */
export const BOOK_EMBLEMS = {
  recipesFound: fromIcon(bookShapes()),
  ingredients: fromIcon(pot(butter)),
  firstTries: fromIcon(twinkle(0, 0, 23, butter[1], FINE)),
  triples: fromIcon(small(strawberry, 0, -11) + small(mint, -11, 8) + small(blueberry, 11, 8)),
  setsOnShow: fromIcon(small(mint, -11, 0) + small(mint, 11, 0)),
  largestSet: fromIcon(repeat(5, (index) => shrunk(small(butter, 0, 0), ...around(index / 5, 14), 0.75))),
  washouts: fromIcon(cloud(steel)),
  dressedUp: fromIcon(donut({ icing: plum })),
};
