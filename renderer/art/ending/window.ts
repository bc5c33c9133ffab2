import { herbPot } from '../cafe/clutter';
import { drawing, placed } from '../drawing';
import { form, shrunk, slab, tube } from '../forms';
import { PAINT, type Paint } from '../palette';
import { curtains, glow } from '../regulars/scenes/scenery';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { LIT } from '../town/fittings';
import { drawLayer } from './layer';

const { butter, chocolate, cream, mint, strawberry, wood } = PAINT;

/** The glass, on the stage. */
export const GLASS = { top: 22, height: 330 };

export function mug(paint: Paint): string {
  return [
    streak('M-7 -52q-7-9 0-17t0-17M8 -52q-7-9 0-17', '#ffffff90', 3),
    tube('M19 -34c20-4 20 24 0 22', paint[1], 4.5),
    form('M-21 -42h42v30q0 12-12 12h-18q-12 0-12-12z', paint, 5),
    oval(0, -42, 21, 5, paint[0]) + oval(0, -41.5, 16, 2.8, chocolate[0], FLAT),
  ].join('');
}

/** 80 by 100. */
export function drawYourMug(): string {
  return drawing(80, 100, shrunk(mug(strawberry), 36, 96));
}

/** The bakery's window from inside, with the glass left clear. */
export function drawWindowFrame(): string {
  const { top, height } = GLASS;
  const glass = `M96 ${top}h768v${height}H96z`;
  const lamp =
    form('M-24 0q0-14 16-18v-40h16v40q16 4 16 18z', wood, 4) + form('M-26 -118h52l18 62h-88z', butter, 6);
  return drawLayer(
    path(`M-9 -9h980v440H-9z${glass}`, '#6e4a52', 'fill-rule="evenodd"'),
    tube(glass, cream[2], 12),
    curtains(800, 6, 340, [strawberry[1], strawberry[2], '#b9507a']),
    box(-4, 386, 968, 40, 0, '#5d8f80') +
      streak(
        repeat(18, (tile) => `M${tile * 56 + 4} 388v34`),
        '#4a776b',
        2,
      ),
    path('M60 352h840l30 30H30z', wood[0]) + slab(24, 380, 912, 16, 6, wood),
    placed(lamp, 176, 374),
    shrunk(mug(mint), 700, 374, 0.9),
    shrunk(herbPot, 790, 374, 1.5),
    glow(176, 300, 230),
  );
}

/** A window that has been lit, far off. 80 px. */
export function drawFarLamp(): string {
  return drawing(
    80,
    80,
    glow(40, 40, 40, '#ffd34d'),
    glow(40, 40, 20, '#ffd34d'),
    box(36, 35, 8, 10, 1.5, LIT, FLAT),
  );
}

/** The Night train, as a row of lit windows. 160 by 30. */
export function drawFarTrain(): string {
  const carriage = (index: number) =>
    box(index * 30 + 34, 14, 28, 12, 3, '#15163a', FLAT) +
    repeat(3, (pane) => box(index * 30 + 38 + pane * 7.5, 17, 5, 4, 1, LIT, FLAT));
  return drawing(
    160,
    30,
    disc(15, 5, 3.5, '#ffffff70', FLAT) + disc(24, 4, 4, '#ffffff40', FLAT),
    path('M6 26v-9h4v-7h4v7h7v-6h11v15z', '#15163a', FLAT) +
      box(24, 14, 5, 4, 1, LIT, FLAT) +
      disc(5, 21, 2, LIT, FLAT),
    repeat(4, carriage),
  );
}
