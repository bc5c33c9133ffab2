import type { HomeMachineId } from '../../../shared/kitchen/content/items';
import { donut, lyingDonut } from '../donut';
import { PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { around, ball, FINE, form, mirrored, scallopOutline, shrunk, slab, tube, twinkle } from '../forms';
import { cloud, flame, HEART, mug, pot, rainbow, STAR, sun } from './trinkets';

const { apricot, blueberry, butter, cherry, chocolate, cream, dough, leaf } = PAINT;
const { mint, plum, sky, slate, steel, strawberry, wood } = PAINT;

const drop = (fill: string) => path('M0 -6q8 10 0 11q-8-1 0-11z', fill, FINE);
const arch = (radius: number) => `M${-radius} 12a${radius} ${radius} 0 0 1 ${radius * 2} 0`;

/** The object behind each doubling's name, in the order of its tiers. */
// prettier-ignore
export const DOUBLING_ART: Record<HomeMachineId, string[]> = {
  fryer: [
    form('M-4 -16h8v6q11 6 11 18q0 13-15 13t-15-13q0-12 11-18z', butter) + box(-6, -22, 12, 7, 2, wood[1]) + shrunk(drop(cream[0]), 0, 8, 1.2),
    tube('M8 -2l12-15', cherry[1], 4) + shrunk(donut(), -6, -5, 0.55) + form('M-22 -2h34l-4 22h-26z', steel, 3) + path('M-13 -2l1 22M-5 -2v22M3 -2l-1 22M-20 5h30M-19 13h28', 'none', FINE),
    box(-7, -22, 14, 32, 7, cream[0]) + ball(0, 11, 10, cherry) + streak('M0 4v-15', cherry[1], 5) + path('M11 -16h6M11 -9h4M11 -2h6'),
    tube('M8 2l14-6', chocolate[0], 4) + form('M-21 -2h32v14q0 8-8 8h-16q-8 0-8-8z', apricot) + path('M-22 -2q17-16 34 0z', apricot[0]) + disc(-5, -13, 3.5, chocolate[0]),
    path('M-13 -2c0-26 26-26 26 0') + form('M-16 -2h32l-4 23h-24z', wood) + oval(0, -2, 16, 4.5, butter[1]) + streak('M-13 13h26', steel[0], 3) + tube('M0 -21v12', dough[0], 2),
    shrunk(flame(), 0, -6, 0.8) + form('M-17 8h34q-2 8-11 9l3 4h-18l3-4q-9-1-11-9z', steel, 3),
  ],
  glazer: [
    tube('M-19 -7h16q11 0 11 10', steel[1], 8) + tube('M-7 -12v-6M-13 -19h12', cherry[1], 3) + path('M-1 4h18l3 17h-24z', strawberry[1]) + box(-3, 1, 22, 6, 2, steel[0]),
    form('M-22 21q0-34 22-36q16 0 16 13q-9-6-13 1q-2 12 19 12v10z', cream) + streak('M-12 14q0-16 10-21', dough[2], 2.5) + shrunk(path(scallopOutline(5, 5), butter[1]), 15, -15),
    rainbow(arch) + shrunk(cloud(cream), -12, 17, 0.55) + shrunk(cloud(cream), 12, 17, 0.55),
    shrunk(path('M10 0l12-9v18z', cherry[1]) + form('M-22 0q16-22 35 0q-19 22-35 0z', apricot, 3) + disc(-13, -2, 1.6, slate[2], FLAT) + path('M-6 -6q3 6 0 12', 'none', FINE), 0, -2, 1, 35) + streak('M-20 19q5-5 10 0t10 0t10 0', strawberry[2], 3.5),
    form('M-21 21l8-26 6 4 8-19 10 16 4-2 6 27z', sky) + path('M-7 -1l8-19 10 16q-2 10-6 4q-3 12-7 1q-4 3-5-2z', strawberry[1], FINE),
    form('M-12 -17h24q9 19 0 38h-24q-9-19 0-38z', wood) + streak('M-14 -7h28M-14 12h28', slate[1], 3.5) + oval(0, -17, 12, 4, strawberry[1]) + shrunk(STAR, 0, 2.5, 0.8),
  ],
  conveyor: [
    oval(0, 13, 22, 7, sky[0]) + path('M-15 12v-14l8-8h23v14l-8 8z', butter[2]) + path('M-15 -2l8-8h23l-8 8z', butter[0], FINE) + box(-15, -2, 23, 14, 1, butter[1]),
    shrunk(donut(), 7, 3, 0.75) + tube('M-21 -6h8M-22 3h7M-19 12h7', butter[1], 2.5),
    tube('M-14 16v-8q0-22 22-22h8', slate[1], 11) + path('M-14 18v-10q0-22 22-22h10', 'none', `stroke="${butter[1]}" stroke-dasharray="4 6"`) + path('M6 20l6-19 6 19z', apricot[1]),
    tube('M-21 17c44 0 38-35 21-35s-23 35 21 35', cherry[1], 5),
    tube('M0 0c-24-30-24 30 0 0c24-30 24 30 0 0', blueberry[1], 6) + tube('M-5 6l10-12', blueberry[0], 6),
    form('M-11 -17h22q0 12-8 17q8 5 8 17h-22q0-12 8-17q-8-5-8-17z', sky, 2) + path('M-6 -10h12l-6 9zM-8 16l8-7 8 7z', apricot[1], FLAT) + box(-15, -22, 30, 6, 3, wood[1]) + box(-15, 16, 30, 6, 3, wood[1]),
  ],
  robot: [
    path('M-7 -12c0-13 14-13 14 0M-14 1l-8 4M14 1l8 4') + form('M-9 -12h18q0 10 6 12v21h-30v-21q6-2 6-12z', strawberry, 3) + path('M-7 7h14q0 9-7 9t-7-9z', cream[0], FINE),
    tube('M-12 17l-4-19 18-12 11 11', steel[1], 5) + disc(-16, -2, 5, cherry[1]) + disc(2, -14, 5, cherry[1]) + path('M9 9q-4-12 6-12t6 12', 'none', 'stroke-width="4"') + box(-21, 15, 20, 6, 2, slate[1]),
    mug(sky, apricot[2]) + path('M-8 -3v9', 'none', FINE) + box(-12, 6, 8, 9, 1, butter[1], FINE),
    path('M-8 -21v42M0 -21v42M8 -21v42M-21 -8h42M-21 0h42M-21 8h42') + slab(-15, -15, 30, 30, 5, leaf) + mirrored(disc(6, -2, 5, cream[0], FINE)) + path('M-4 7q4 3 8 0', 'none', FINE),
    shrunk(cloud(plum), 0, -2, 1.05) + path('M3 -6l-11 15h7l-3 13 13-18h-7l4-10z', butter[1], 'stroke-width="2"'),
    disc(0, -15, 6, butter[1]) + mirrored(box(5, 12, 7, 9, 2, strawberry[2])) + form('M-14 -5l-1-8 8 3q26-5 27 13q-1 14-19 14q-12 0-16-8h-6v-10h5z', strawberry, 3) + disc(-9, 0, 1.6, slate[2], FLAT),
  ],
  orchard: [
    form('M-21 21q2-20 21-20t21 20z', chocolate) + path('M0 2v-10') + mirrored(path('M0 -7q0-13 15-12q0 13-15 12z', leaf[1])) + streak('M-11 15q3-5 6-1t6-2', strawberry[1], 3),
    tube('M12 -2c13 0 11 15 0 16M-4 13l-10-14', mint[1], 3.5) + slab(-6, -5, 22, 26, 4, mint) + oval(-15, -3, 6, 4, steel[0]) + streak('M-20 -12l-1-4M-7 -13l3-3', cherry[1], 3) + streak('M-14 -15v-5', blueberry[1], 3),
    oval(-3, -11, 6, 9, sky[0]) + oval(8, -10, 6, 8, sky[0]) + path('M17 3l6 4-6 3z', slate[2]) + oval(0, 7, 18, 13, butter[1]) + streak('M-1 -3v21M9 -1v16', chocolate[2], 4.5) + disc(-11, 4, 2, slate[2], FLAT),
    form(scallopOutline(9, 18), dough, 3) + repeat(9, (index) => shrunk(path('M0 -18q7 5 3 12', 'none', FINE), 0, 0, 1, index * 40)) + disc(0, 0, 6, wood[2]),
    form('M0 -22l6 11 6-3-1 11 10-3-4 11 3 3-20 6-20-6 3-3-4-11 10 3-1-11 6 3z', apricot, 3) + path('M0 22v-28M0 9l-8-6M0 9l8-6', 'none', 'stroke-width="2"'),
    form('M-16 -8v20l-6 9h44l-6-9v-20z', wood) + oval(0, -8, 16, 10, dough[0]) + oval(0, -8, 10, 6, 'none', FINE) + oval(0, -8, 4, 2.4, wood[2], FINE),
  ],
  volcano: [
    form('M0 21c-22-10-22-34 0-32c22-2 22 22 0 32z', cherry) + path('M0 -13l-4-8 6 3 7-3-2 7 8 4-10 1-5 6-4-6-11-1z', leaf[1], 'stroke-width="2"'),
    [plum, cream, cherry].map((paint, index) => shrunk(path('M-19 -3h38l-8 8h-22z', paint[2]) + oval(0, -3, 19, 5, paint[1]), index % 2 ? 3 : -2, 16 - index * 12, 1, index * 7 - 5)).join(''),
    pot(cherry) + path('M-13 -20h26l7 15-10-2-10 4-10-4-10 2z', cream[0]) + streak('M-7 -18l-2 9M0 -18v12M7 -18l2 9M-13 -13h26', cherry[0], 3),
    ball(-3, 1, 17, apricot) + path('M-3 -16q5-10 15-4q-5 8-15 4z', leaf[1], FINE) + path('M-2 10h24a12 11 0 0 1-24 0z', butter[1]) + path('M10 10v8M10 10l-6 5M10 10l6 5', 'none', FINE),
    repeat(8, (index) => shrunk(flame(cherry), ...around(index / 8, 15), 0.38, index * 45)) + shrunk(donut({ icing: apricot, topping: 'none' }), 0, 0, 0.62),
    ball(0, 0, 20, sky) + path('M-17 -6q8-1 7 6t4 9q-8 5-11-15z', leaf[1], FLAT) + path('M0 -20a20 20 0 0 1 0 40z', chocolate[0]) + path('M0 -12a12 12 0 0 1 0 24z', butter[1], FINE),
  ],
  portal: [
    form('M-16 -6h32l6 24h-44z', dough) + path('M-12 -1h24l4 14h-32z', 'none', `stroke="${wood[2]}" stroke-width="2"`) + shrunk(HEART, 0, 6, 0.8) + path('M-19 18v4M-10 18v4M0 18v4M10 18v4M19 18v4'),
    oval(0, 15, 17, 6, plum[2]) + tube('M-12 14l12-29 12 29', steel[1], 3) + path('M-7 2h14') + disc(0, -15, 5.5, butter[1]),
    form('M-4 -21h18v24q0 5-5 8l-14 9q-10 3-12-4q-1-5 5-8l8-6z', mint, 3) + streak('M-2 -15h14M-2 -7h14', cherry[1], 4),
    tube('M0 12v8', wood[1], 5) + oval(0, -5, 16, 17, butter[1]) + oval(0, -5, 11.5, 12.5, sky[0], FINE) + mirrored(path('M0 -3q5-2 9 1q-2 6-9 2z', steel[1], FINE) + path('M3 -9h4', 'none', FINE)),
    [plum, mint, strawberry].map((icing, index) => shrunk(donut({ icing, topping: 'none' }), 0, 0, 1.08 - index * 0.36)).join(''),
    box(-3, -20, 6, 41, 2, wood[1]) + path('M-12 -20h26l7 5.5-7 5.500h-26z', plum[1]) + path('M12 -7h-26l-7 5.5 7 5.500h26z', mint[1]) + path('M-9 6h20l7 5-7 5h-20z', butter[1]),
  ],
  planet: [
    form('M4 -20a20 20 0 1 0 16 27a17 17 0 0 1-16-27z', cream) + disc(-10, 4, 3, cream[2], FINE) + shrunk(STAR, 13, -9, 0.85),
    path('M-16 2l24-23-2 9 15-8-8 15 8-1-23 23z', strawberry[1]) + streak('M2 -2l9-9', cream[0], 2.5) + ball(-9, 10, 11, butter),
    path('M-21 6a21 21 0 1 1 42 0a21 14 0 0 1-42 0', 'none', 'stroke-dasharray="2 5"') + shrunk(sun(), 0, 1, 0.66) + ball(14, 15, 6.5, blueberry),
    form('M-13 -8l6-9h16l5 9v29h-27z', blueberry, 3) + box(-7, -22, 16, 5, 1, cream[0]) + streak('M0 7c4-2 0-7-4-4s0 11 6 9s5-12-1-13', cream[0], 2.4),
    shrunk(sun(), -11, 11, 0.52) + shrunk(sun(cream), 11, 11, 0.52) + shrunk(sun(strawberry), 0, -10, 0.56),
    path('M-13 21l4-9h18l4 9z', butter[1]) + ball(0, -4, 18, slate) + shrunk(lyingDonut({ icing: plum }), 0, -3, 0.66, -20) + twinkle(7, -14, 3.5) + twinkle(-6, 8, 2.5),
  ],
};
