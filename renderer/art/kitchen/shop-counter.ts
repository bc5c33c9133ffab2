import type { Donut } from '../../../shared/recipes/content/ingredients';
import { lyingDonut } from '../donut';
import { drawing } from '../drawing';
import { ball, FINE, shrunk, slab, twinkle } from '../forms';
import { INK, PAINT, SHADOW } from '../palette';
import { bookShapes } from '../recipes/book';
import { donutShapes } from '../recipes/donuts';
import { awning, cakeStand } from '../recipes/shop-front';
import { box, disc, FLAT, oval, path, streak } from '../shapes';

/** What is let into the counter across the front of the bakery. The foot of each is left plain, for its name. */

const { butter, chocolate, cream, sky, steel, wood } = PAINT;

const HEIGHT = 120;
const NOOK_WIDTH = 150;
const WINDOW_WIDTH = 320;
const SILL = 93;

export type TestKitchen = 'idle' | 'baking' | 'toTaste';

const BESIDE_THE_BOOK: Record<TestKitchen, string> = {
  idle: [
    streak('M-4 -20l-6-22M5 -20l7-19', INK, 7),
    streak('M-4 -20l-6-22M5 -20l7-19', wood[0], 3),
    oval(-11, -45, 5.5, 8, wood[0], 'stroke-width="2"'),
    oval(13, -42, 6, 9, steel[0], 'stroke-width="2"'),
    slab(-14, -26, 28, 26, 6, sky),
  ].join(''),
  baking: [
    box(-5, -47, 10, 8, 2, steel[1], 'stroke-width="2"'),
    box(-14, -5, 28, 5, 2, steel[1], 'stroke-width="2"'),
    ball(0, -23, 19, PAINT.mint),
    disc(0, -23, 13, cream[0], FINE),
    path('M0 -23v-13a13 13 0 0 1 11.3 19.5z', PAINT.cherry[0], FINE),
  ].join(''),
  toTaste: [
    streak('M-9 -32q-5-6 0-11t0-11M7 -32q-5-6 0-11t0-11', '#fff', 3.5),
    path('M-25 -7h50q-5 7-14 7h-22q-9 0-14-7z', cream[0], 'stroke-width="2"'),
    shrunk(lyingDonut(), 0, -16, 0.98),
    twinkle(19, -36, 6, cream[0]),
  ].join(''),
};

function sill(width: number): string {
  return box(8, SILL, width - 16, HEIGHT - SILL - 4, 4, wood[2]) + slab(2, SILL - 2, width - 4, 9, 4, cream);
}

/** Fred's recipe book in its nook, with a timer beside it while a batch bakes and a plate once one is done. */
export function drawBookNook(state: TestKitchen): string {
  const arch = `M10 ${SILL}V40q0-30 30-30h${NOOK_WIDTH - 80}q30 0 30 30V${SILL}z`;
  return drawing(
    NOOK_WIDTH,
    HEIGHT,
    path(arch, state === 'toTaste' ? butter[2] : chocolate[0], FLAT),
    oval(NOOK_WIDTH / 2, 60, 56, 40, `${butter[0]}${state === 'toTaste' ? 'a0' : '48'}`, FLAT),
    streak(arch, INK, 11),
    streak(arch, cream[0], 6),
    sill(NOOK_WIDTH),
    `<g stroke-width="1.6">${shrunk(bookShapes(), 54, 59, 1.62, -4)}</g>`,
    shrunk(BESIDE_THE_BOOK[state], 111, SILL - 2, 0.95),
  );
}

/** The shop window in little, with what is on each of its stands. */
export function drawLittleWindow(stands: (Donut | null)[]): string {
  const pitch = Math.min(140, (WINDOW_WIDTH - 36) / stands.length);
  const shown = stands.map((donut, index) =>
    shrunk(
      shrunk(cakeStand(index), 0, 0, 0.42) + (donut ? shrunk(donutShapes(donut, 46), 0, -37) : ''),
      WINDOW_WIDTH / 2 + (index - (stands.length - 1) / 2) * pitch,
      SILL - 2,
    ),
  );
  const pane = `M12 12h${WINDOW_WIDTH - 24}V${SILL}H12z`;
  return drawing(
    WINDOW_WIDTH,
    HEIGHT,
    path(pane, '#fff1cf', FLAT),
    path('M58 12h26l-44 83h-26zM92 12h8l-44 83h-8zM286 12h18l-44 83h-18z', '#ffffffb0', FLAT),
    box(12, 12, WINDOW_WIDTH - 24, 22, 0, SHADOW, FLAT),
    streak(pane, INK, 11),
    streak(pane, cream[0], 6),
    sill(WINDOW_WIDTH),
    ...shown,
    shrunk(awning(WINDOW_WIDTH - 4, 26, 13), 2, 2),
  );
}
