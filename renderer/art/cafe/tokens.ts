import type { Hours, Spell } from '../../../shared/cafe/house-rules';
import type { Opinion } from '../../../shared/cafe/tastes';
import { drawing } from '../drawing';
import { ball, FINE, form, scallopOutline, shrunk, slab, starOutline, twinkle } from '../forms';
import { INK, PAINT, SHADOW } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';

/** Small things that float over the floor or sit on its panels, each centred on the origin. */

const { butter, cherry, cream, plum, slate, steel, strawberry, wood } = PAINT;
/** In minutes. */
const HALF_THE_FACE = 6 * 60;

export const star = form(starOutline(5, 15, 8), butter, 2.5);
export const heart = form('M0 11q-16-10-12-18q5-8 12 0q7-8 12 0q4 8-12 18z', strawberry, 2);
export const gift =
  slab(-15, -8, 30, 24, 3, plum) +
  box(-3.5, -8, 7, 24, 0, butter[1], FINE) +
  path('M0 -8q-14-2-10-10q8-2 10 10q2-12 10-10q4 8-10 10z', butter[1], 'stroke-width="2"');
export const stormCloud =
  path('M1 6l-6 9h6l-3 9 10-12h-6l3-6z', butter[1], FINE) +
  `<g transform="scale(1 .65)">${form(scallopOutline(7, 16), slate, 3)}</g>`;
export const musicNote = path('M2 4v-15q2 5 8 6', 'none') + oval(-2, 5, 4.5, 3.5, INK, FLAT);
export const pointer = form('M-11 -8h22l-11 15z', butter, 2);
export const youAreHere = form('M-14 -10h28l-14 19z', strawberry, 2);

export const question =
  path('M-8 -8c0-13 18-13 17-1q-1 6-9 8v5', 'none', 'stroke-width="5.5"') + disc(0, 14, 3.4, INK, FLAT);
export const again =
  disc(0, 0, 12, PAINT.mint[1]) + path('M6 2a6 6 0 1 1-2-7m1-4v5h-5', 'none', 'stroke-width="2"');
export const sweatDrop = path('M0 -8q10 13 0 14q-10-1 0-14z', PAINT.sky[1], FINE);
export const dust = path(scallopOutline(6, 8), cream[0], FINE);

export const coin =
  ball(0, 0, 10, butter) + disc(0, 0, 5.5, 'none', `stroke="${butter[2]}" stroke-width="2"`);

/** A pool of coloured light on the floor. */
export function spotlight(colour: string): string {
  const pool = (radius: number) => oval(0, 0, radius, radius / 2, colour, `${FLAT} opacity=".3"`);
  return pool(78) + pool(64) + pool(46) + twinkle(-30, -8, 8) + twinkle(26, 10, 6) + twinkle(8, -18, 4);
}

/** One link of a chain, lying on the floor. */
export function link(colour: string): string {
  return (
    oval(0, 0, 9, 6.5, 'none', 'stroke-width="7.5"') +
    oval(0, 0, 9, 6.5, 'none', `stroke="${colour}" stroke-width="4"`)
  );
}

const STAMPS_ON_CARD = 6;

export function loyaltyCard(stamps: number): string {
  const place = (index: number) =>
    disc((index % 3) * 9 - 9, index < 3 ? -4.5 : 4.5, 3.4, index < stamps ? cherry[1] : cream[2], FLAT);
  return shrunk(
    box(-17, -12, 34, 24, 3, cream[0], 'stroke-width="2"') + repeat(STAMPS_ON_CARD, place),
    0,
    0,
    1,
    8,
  );
}

export function tray(radius: number): string {
  return oval(0, 0, radius, 9, steel[2]) + oval(0, -1, radius - 5, 5.5, steel[0], FLAT);
}

const cross = disc(0, 0, 11, slate[2], 'stroke-width="2"') + streak('M-4 -4l8 8M4 -4l-8 8', cream[0], 3);
const OPINION_MARKS: Record<Opinion, string> = {
  loves: shrunk(heart, -4, -4, 0.75) + shrunk(heart, 4, 3, 0.75),
  likes: heart,
  indifferent: '',
  dislikes: cross,
};

export function drawOpinionMark(opinion: Opinion): string {
  return drawing(28, 28, shrunk(OPINION_MARKS[opinion], 14, 14));
}

export function drawStar(earned: boolean): string {
  const empty = path(starOutline(5, 14, 7.5), '#4a2c2040', `stroke="${wood[0]}" stroke-width="2"`);
  return drawing(36, 36, shrunk(earned ? star : empty, 18, 19));
}

export function drawClockFace({ opening, closing }: Hours, spells: readonly Spell[] = []): string {
  const marks = repeat(12, (hour) =>
    shrunk(streak(`M0 -28v${hour % 3 ? 2 : 6}`, INK, hour % 3 ? 1.8 : 2.8), 0, 0, 1, hour * 30),
  );
  const rimAt = (minute: number) => {
    const angle = (minute * Math.PI) / HALF_THE_FACE;
    return `${(32 * Math.sin(angle)).toFixed(1)} ${(-32 * Math.cos(angle)).toFixed(1)}`;
  };
  const wedge = ({ from, until }: Spell, fill: string) => {
    const end = Math.min(until, closing);
    return path(
      `M0 0L${rimAt(from)}A32 32 0 ${Number(end - from > HALF_THE_FACE)} 1 ${rimAt(end)}z`,
      fill,
      FLAT,
    );
  };
  const openHours =
    wedge({ from: opening, until: closing }, butter[0]) +
    spells.map((spell) => wedge(spell, `${strawberry[1]}99`)).join('');
  return drawing(
    84,
    84,
    shrunk(
      ball(0, 0, 40, cherry) + disc(0, 0, 32, cream[0], FLAT) + openHours + disc(0, 0, 32, 'none') + marks,
      42,
      42,
    ),
  );
}

/** A speech bubble `width` across, standing on the origin, whose tail ends `tail` to the right of it. */
export function bubble(width: number, tail = 0): string {
  const side = width / 2 - 16;
  const outline = `M${tail} 0l-9-10H${-side}q-16 0-16-16v-44q0-16 16-16H${side}q16 0 16 16v44q0 16-16 16H${tail + 9}z`;
  return shrunk(path(outline, SHADOW, FLAT), 3, 4) + path(outline, '#fff');
}
