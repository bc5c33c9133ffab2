import { easel } from '../cafe/easels';
import { bubble, star } from '../cafe/tokens';
import { FINE, shrunk } from '../forms';
import { PAINT } from '../palette';
import { box, FLAT, path, repeat, streak } from '../shapes';

const { blueberry, butter, cherry, cream, mint, strawberry } = PAINT;

/** The wall planner that opens Weeks. It has a star on each day worked, and a bubble when the week is waiting. */
export function drawPlannerBoard(daysWorked: number, hasNews: boolean): string {
  const day = (index: number) =>
    shrunk(
      box(-11, 0, 22, 24, 3, cream[0], FINE) + (index < daysWorked ? shrunk(star, 0, 12, 0.62) : ''),
      index * 25 - 50,
      67,
    );
  const hand = [mint, strawberry, butter].map((paint, index) =>
    shrunk(
      box(-13, -42, 26, 34, 4, cream[0], 'stroke-width="2"') +
        box(-9, -38, 18, 16, 2, paint[1], FLAT) +
        streak('M-7 -16h14', paint[2], 2.5),
      index * 14 - 14,
      70,
      1,
      index * 20 - 20,
    ),
  );
  const news = shrunk(
    bubble(84) + path('M0 -68v26M0 -26v1', 'none', `stroke="${cherry[1]}" stroke-width="12"`),
    60,
    42,
    0.46,
    8,
  );
  return easel(blueberry[0], hand.join('') + repeat(5, day) + (hasNews ? news : ''));
}
