import { donut } from '../donut';
import { shrunk, twinkle, FINE } from '../forms';
import { cloud, pot } from '../kitchen/trinkets';
import { PAINT } from '../palette';
import { bookShapes } from './book';

const { blueberry, butter, mint, plum, steel, strawberry } = PAINT;

const fromIcon = (shapes: string) => shrunk(shapes, 0, 0, 0.52);
const small = (icing: (typeof PAINT)[keyof typeof PAINT], x: number, y: number) =>
  shrunk(donut({ icing, topping: 'none' }), x, y, 0.55);

/** What goes on the medals of the recipe book's achievements, by what each counts. */
export const BOOK_EMBLEMS = {
  recipesFound: fromIcon(bookShapes()),
  ingredients: fromIcon(pot(butter)),
  firstTries: fromIcon(twinkle(0, 0, 23, butter[1], FINE)),
  triples: fromIcon(small(strawberry, 0, -11) + small(mint, -11, 8) + small(blueberry, 11, 8)),
  washouts: fromIcon(cloud(steel)),
  dressedUp: fromIcon(donut({ icing: plum })),
};
