import { drawing } from '../drawing';
import { ball, FINE, form, slab, tube } from '../forms';
import { INK, PAINT } from '../palette';
import { box, disc, path, repeat, streak } from '../shapes';

const { blueberry, butter, cherry, leaf, sky, steel, wood } = PAINT;

export type ShedDoor = 'idle' | 'running' | 'won';

/** The shed in little, for the bakery's counter. Its window is lit while a wager runs, and it flies a flag at a win. */
export function drawShedDoor(state: ShedDoor): string {
  const flag = tube('M104 30V6', steel[1], 2) + path('M105 6l24 7-24 8z', cherry[1], 'stroke-width="2"');
  return drawing(
    130,
    120,
    ball(16, 98, 14, leaf),
    ball(114, 96, 15, leaf),
    state === 'won' ? flag : '',
    form('M20 112V50L65 20l45 30v62z', wood),
    repeat(5, (index) =>
      streak(`M${35 + index * 15} 110V${44 - (2 - Math.abs(2 - index)) * 8}`, wood[2], 1.5),
    ),
    streak('M10 56L65 17l55 39', INK, 15),
    streak('M10 56L65 17l55 39', cherry[1], 10),
    slab(32, 56, 32, 56, 4, blueberry),
    disc(57, 82, 2.6, butter[1], FINE),
    box(74, 56, 26, 24, 3, state === 'idle' ? sky[2] : butter[1]),
    path('M87 56v24M74 68h26', 'none', FINE),
  );
}
