import type { GoodId } from '../../../../shared/branches/content/goods';
import { drawing } from '../../drawing';
import { ball, FINE, form, shrunk, slab, tube, twinkle } from '../../forms';
import { icon } from '../../kitchen/icon';
import { PAINT, type Paint } from '../../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';

const { apricot, blueberry, butter, cherry, cream, dough, leaf, mint, plum, slate, steel, strawberry, wood } =
  PAINT;

const log = (x: number, y: number) =>
  disc(x, y, 10.5, wood[2]) +
  disc(x, y, 7.5, dough[0], FLAT) +
  streak(`M${x} ${y}a2 2 0 0 1 3 2a4.5 4.5 0 0 1-8-3`, wood[1], 1.5);
const brick = (x: number, y: number) => slab(x, y, 21, 12, 2, cherry);

// prettier-ignore
export const GOOD_ART: Record<GoodId, string> = {
  timber: log(-11, 10) + log(11, 10) + log(0, -8) + path('M8 -15q4-8 12-6q-2 8-12 6z', leaf[1], FINE),
  copper: tube('M-15 18v-20q0-9 9-9h22', apricot[2], 8) + streak('M-17 12v-14q0-11 11-11h16', apricot[0], 2) + slab(-22, 15, 14, 6, 2, apricot) + slab(14, -18, 6, 14, 2, apricot) + form('M-3 21l4-13h17l4 13z', apricot, 3),
  spice: path('M-13 -5q6-16 13-16t13 16z', cherry[1]) + form('M-13 -2q-9 14-4 23h34q5-9-4-23z', dough, 3) + box(-16, -7, 32, 7, 3.5, dough[0]) + path('M-7 9q6 4 13-3q1 11-13 9z', cherry[1], FINE) + disc(-3, -13, 1.2, butter[1], FLAT) + disc(4, -11, 1.2, butter[1], FLAT),
  silk: form('M-13 -6h30q-5 12 4 24q-9 5-17 0t-15 2q-6-12-2-26z', plum, 3) + slab(-20, -18, 38, 15, 7, plum) + oval(16, -10.5, 5, 7.5, plum[0]) + disc(16, -10.5, 1.5, plum[2], FLAT) + twinkle(-3, 6, 4, butter[0]) + twinkle(8, 11, 3, butter[0]),
  tea: tube('M11 -3c15-3 12 15 0 14', mint[1], 2.5) + path('M-12 11q-8-3-10-16h5q2 6 7 6z', mint[1]) + form('M-9 19q-9-8-5-19q4-9 14-9t14 9q4 11-5 19z', mint, 3) + path('M-8 -8q8-9 16 0z', cream[0]) + disc(0, -15, 3, butter[1], FINE) + path('M-5 10q0-9 10-8q0 9-10 8z', leaf[2], FINE),
  lodestone: form('M-19 14l2-18 13-10 15 5 7 14-6 15h-22z', slate, 4) + streak('M-4 -13l2 14 18 4M-2 1l-14 11', slate[0], 1.5) + tube('M8 -11l7-8M-14 -8l-5-7', steel[0], 1.5) + path('M12 -22l7 6M-22 -13l6-5') + path('M0 2l-6 8h5l-2 7 8-10h-5z', butter[1], 'stroke-width="1"'),
  bricks: brick(-21, 8) + brick(0, 8) + brick(-11, -4) + shrunk(brick(-10, -6), 3, -12, 1, 10),
  pearls: form('M-18 6q-8-14 2-18q3-9 11-7q5-4 10 0q8-2 11 7q10 4 2 18z', strawberry, 3) + streak('M-6 2l-7-12M0 0v-16M6 2l7-12', strawberry[2], 1.5) + form('M-21 7h42q-3 13-21 13t-21-13z', strawberry, 3) + ball(0, 3, 8, cream),
};

export function drawGood(good: GoodId): string {
  return icon(GOOD_ART[good]);
}

// prettier-ignore
const CRATE_PAINTS: Record<GoodId, Paint> = { timber: dough, copper: apricot, spice: butter, silk: plum, tea: mint, lodestone: blueberry, bricks: cherry, pearls: strawberry };

const [ACROSS, HIGH, CRATE] = [4, 3, 22];
/** How many are drawn in a full bay. */
export const CRATES_DRAWN = ACROSS * HIGH;

/** A stack that fills from the floor. Those still at sea are chalked in. */
export function drawStack(good: GoodId, held: number, promised: number): string {
  const [light, base, shade] = CRATE_PAINTS[good];
  const crate = box(0, 0, CRATE, CRATE, 2, base, 'stroke-width="2"') + box(4, 4, 14, 14, 1, shade, FLAT);
  const marks = {
    held: crate + streak('M5 17L17 5', light, 3),
    promised: box(2, 2, 18, 18, 2, '#fff3', 'stroke="#fff" stroke-width="1.5" stroke-dasharray="3 3.5"'),
    empty: box(2, 2, 18, 18, 2, '#0002', FLAT),
  };
  const crates = repeat(CRATES_DRAWN, (index) => {
    const mark = index < held ? marks.held : index < promised ? marks.promised : marks.empty;
    return shrunk(mark, 4 + (index % ACROSS) * CRATE, 2 + (HIGH - 1 - Math.floor(index / ACROSS)) * CRATE);
  });
  return drawing(96, 75, crates, box(1, 68, 94, 6, 1, wood[0], 'stroke-width="2"'));
}
