import { SPLITS, type HalfId, type SplitId } from '../../../shared/kitchen/content/split-donuts';
import { donut } from '../donut';
import { drawing } from '../drawing';
import { ball, FINE, form, shrunk, twinkle } from '../forms';
import { PAINT, type Paint } from '../palette';
import { box, disc, FLAT, oval, path, streak } from '../shapes';
import { mug } from './trinkets';

const { blueberry, butter, cherry, chocolate, cream, mint, plum, strawberry } = PAINT;
const GOLD: Paint = ['#ffe28a', '#f5b82e', '#cf8a12'];

const ICINGS: Record<HalfId, Paint> = {
  jam: cherry,
  custard: cream,
  ring: mint,
  hole: plum,
  dunk: chocolate,
  nibble: strawberry,
};

const iced = (half: HalfId) => donut({ icing: ICINGS[half], dough: GOLD, topping: 'sugar' });

/** A bun broken open, with its filling on the way out. */
function filled(filling: Paint): string {
  return [
    form('M-20 2c0-24 40-24 40 0c0 19-40 19-40 0z', GOLD, 3),
    streak('M-11 -9h.1M-4 -12h.1M4 -11h.1M11 -8h.1M0 -7h.1', '#fff', 2),
    form(
      'M-11 2c0-8 22-8 22 0q0 4-4 6v9a3 3 0 0 1-6 0v-5q-3-2-4 1a2.5 2.5 0 0 1-5 0v-5q-3-2-3-6z',
      filling,
      2,
    ),
  ].join('');
}

/** The part of `shapes` inside `outline`. */
function cut(id: string, outline: string, shapes: string): string {
  return `<clipPath id="${id}">${path(outline)}</clipPath><g clip-path="url(#${id})">${shapes}</g>`;
}

const BITE = 'M4 -19.6a6 6 0 0 0 4 9a6 6 0 0 0 5 7a5 5 0 0 0 7 2';

const HALF_ART: Record<HalfId, string> = {
  jam: filled(cherry),
  custard: filled([cream[0], butter[0], butter[1]]),
  ring: iced('ring'),
  hole: disc(0, 0, 19, 'none', `stroke="${plum[2]}" stroke-dasharray="2 5"`) + ball(0, 0, 10, GOLD),
  dunk:
    shrunk(iced('dunk'), -2, -8, 0.68) +
    cut('cup', 'M-30 -5q27 7 60 0v40h-60z', shrunk(mug(blueberry), 1, 1)) +
    oval(-20, -9, 1.6, 2.4, chocolate[0], FLAT) +
    oval(16, -10, 1.6, 2.4, chocolate[0], FLAT),
  nibble:
    cut('bitten', `M4 -24H-24V24H24V-1.6H20a5 5 0 0 1-7-2a6 6 0 0 1-5-7a6 6 0 0 1-4-9z`, iced('nibble')) +
    path(BITE) +
    box(15, -17, 3.5, 3.5, 1, GOLD[1], FINE) +
    box(19, -11, 2.5, 2.5, 1, GOLD[1], FINE),
};

function framed(shapes: string): string {
  return drawing(
    84,
    84,
    `<g stroke-width="1.6">${shrunk(shapes, 42, 42, 1.75)}</g>`,
    twinkle(12, 13, 8, '#fff', FINE),
  );
}

export function drawHalf(half: HalfId): string {
  return framed(HALF_ART[half]);
}

/** Cut in two, and iced to match its halves. */
export function drawSplitDonut(split: SplitId): string {
  const halves = SPLITS[split].halves.map((half, side) => {
    const piece = cut(half, `M0 -24H${side ? 24 : -24}V24H0z`, iced(half)) + path('M0 -20v14.5M0 5.5v14.5');
    return shrunk(piece, side ? 2 : -2, side ? 1.5 : -1.5);
  });
  return framed(halves.join(''));
}
