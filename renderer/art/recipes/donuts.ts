import type { Donut } from '../../../shared/recipes/content/ingredients';
import { drawing } from '../drawing';
import { around, shrunk, twinkle } from '../forms';
import { INK, PAINT } from '../palette';
import { path, repeat, streak } from '../shapes';
import { DOUGH_ART, type Dough } from './doughs';
import { GLAZE_ART } from './glazes';
import { circle, litRing, wavy } from './rings';
import { strewn } from './toppings';

/** The width that the kit's parts are drawn at. */
const FULL_SIZE = 300;

interface Detail {
  /** The outline's width, before the donut is scaled down. */
  line: number;
  /** How much larger than life the topping is. */
  coarseness: number;
}

function detailAt(size: number): Detail {
  const reduction = FULL_SIZE / size;
  return {
    line: Number(Math.min(13, 5 * reduction ** 0.48).toFixed(1)),
    coarseness: Number(Math.min(2.8, Math.max(1, 0.95 * reduction ** 0.56)).toFixed(2)),
  };
}

function creased({ creases }: Dough, colour: string, width: number): string {
  return creases ? streak(creases, colour, width) : '';
}

function glazed({ dough: doughId, glaze }: Omit<Donut, 'topping'>, { line }: Detail): string {
  const { paint, edge, cover, grain = '' } = GLAZE_ART[glaze];
  const dough = DOUGH_ART[doughId];
  const fitted = (shapes: string) => shrunk(shapes, 0, 0, dough.spread);
  const id = `${glaze}-on-${doughId}`;
  return [
    shrunk(fitted(cover('#5a332238', line * 0.5)), 2, 6),
    fitted(cover(edge, 1 + line * 0.38)),
    `<mask id="${id}" maskUnits="userSpaceOnUse" x="-150" y="-150" width="300" height="300">${fitted(cover('#fff', 0))}</mask>`,
    `<g mask="url(#${id})">`,
    dough.body(paint) + fitted(grain) + creased(dough, `${edge}70`, line * 0.6),
    streak(dough.shine, '#fffd', 13) + streak('M57 12A60 60 0 0 1 22 49', '#fff8', 6),
    '</g>',
  ].join('');
}

/** A dough with `coating` cut to its shape. Ids name what they hold, so any donuts can share a picture. */
function baked(id: Donut['dough'], { line }: Detail, coating: string): string {
  const dough = DOUGH_ART[id];
  const { paint, outline, body, crust = '' } = dough;
  return [
    `<clipPath id="dough-${id}">${path(outline, 'none', 'clip-rule="evenodd"')}</clipPath>`,
    `<g clip-path="url(#dough-${id})">`,
    body(paint) + crust + creased(dough, `${INK}b0`, line * 0.6),
    // A lit rim keeps a dark dough from sinking into the night theme.
    streak(outline, `${paint[0]}a0`, line * 1.9),
    coating,
    '</g>',
    streak(outline, INK, line),
  ].join('');
}

function scaled(shapes: string, size: number): string {
  return shrunk(shapes, 0, 0, Number((size / FULL_SIZE).toFixed(4)));
}

function square(shapes: string, size: number): string {
  return drawing(size, size, shrunk(shapes, size / 2, size / 2));
}

function finished(donut: Donut, size: number): string {
  const detail = detailAt(size);
  const topping = strewn(donut.topping, detail.coarseness, DOUGH_ART[donut.dough].spread);
  return scaled(baked(donut.dough, detail, glazed(donut, detail)) + topping, size);
}

/** A donut from above, centred on the origin, for use inside another picture. */
export function donutShapes(donut: Donut, across = 40): string {
  // The ring stops short of the kit's square, to leave room for its outline.
  return finished(donut, across * 1.05);
}

/** A dough with nothing on it, centred on the origin. */
export function bareRing(dough: Donut['dough'], size: number): string {
  const shine = streak(DOUGH_ART[dough].shine, '#fff7', 12);
  return scaled(baked(dough, detailAt(size), shine), size);
}

/** A donut from above, `size` px square, with as much detail as that size can show. */
export function drawDonut(donut: Donut, size: number): string {
  return square(finished(donut, size), size);
}

/** As much of a donut as has been chosen. Nothing shows until there is a dough to put it on. */
export function drawDonutSoFar({ dough, glaze, topping }: Partial<Donut>, size: number): string {
  if (!dough) return drawUnknownDonut(size);
  const detail = detailAt(size);
  const ring = glaze
    ? scaled(baked(dough, detail, glazed({ dough, glaze }, detail)), size)
    : bareRing(dough, size);
  const top = topping ? strewn(topping, detail.coarseness, DOUGH_ART[dough].spread) : '';
  return square(ring + scaled(top, size), size);
}

/** A recipe not found yet: the ghost of a donut, with a glint in it. */
export function drawUnknownDonut(size: number): string {
  const { line, coarseness } = detailAt(size);
  const outline = circle(140) + circle(36);
  const icing = wavy(Array.from({ length: 18 }, (_, index) => (index % 2 ? 92 : 128)));
  const glint = (x: number, y: number, reach: number) =>
    twinkle(
      x,
      y,
      reach * coarseness ** 0.5,
      PAINT.butter[1],
      `stroke="${INK}" stroke-width="${line * 0.55}"`,
    );
  const shapes = [
    `<g opacity=".5">${litRing(outline, PAINT.plum)}</g>`,
    path(icing + circle(46), `${PAINT.plum[0]}90`, 'stroke="none" fill-rule="evenodd"'),
    repeat(9, (index) => twinkle(...around(index / 9, index % 2 ? 72 : 90), 8 * coarseness, '#fffc')),
    path(
      outline,
      'none',
      `stroke="${PAINT.plum[2]}" stroke-width="${line}" stroke-dasharray="${line * 2} ${line * 2.2}"`,
    ),
    glint(88, -86, 36) + glint(-98, 92, 22),
  ];
  return square(scaled(shapes.join(''), size), size);
}
