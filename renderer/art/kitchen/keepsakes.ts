import type { PerkId } from '../../../shared/kitchen/content/perks';
import { donut } from '../donut';
import { PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import { ball, FINE, form, mirrored, shrunk, slab, tube, twinkle } from '../forms';
import { clockFace, flame } from './trinkets';

const { apricot, blueberry, butter, cherry, cream, dough, mint, sky, slate, steel, strawberry, wood } = PAINT;

const key = (fill: string) =>
  tube('M0 0v26h6M0 20h5', fill, 2.5) + disc(0, 0, 7, fill) + disc(0, -1, 2, cream[0], FINE);
const slipper =
  form('M-8 -8c0-16 16-16 16 0v18c0 12-16 12-16 0z', blueberry, 2) +
  oval(0, 9, 5, 7, cream[0], FINE) +
  disc(0, -6, 4, strawberry[1], FINE);

// prettier-ignore
export const KEEPSAKE_ART: Record<PerkId, string> = {
  'gold-watch': tube('M0 -17q14-10 20 4', butter[2], 1.5) + box(-4, -19, 8, 7, 2, butter[1]) + shrunk(clockFace(butter), 0, 4),
  'spare-keys': disc(0, -14, 8, 'none') + shrunk(key(steel[1]), -7, -6, 1, 22) + shrunk(key(butter[1]), 7, -6, 1, -16),
  slippers: shrunk(slipper, -10, 0, 1, -8) + shrunk(slipper, 11, 2, 1, 8),
  'shopping-list': form('M-15 -21h28v42l-7-4-7 4-7-4-7 4z', cream, 3) + repeat(3, (index) => streak(`M-10 ${index * 9 - 12}l2 3 4-5`, mint[2], 2) + path(`M0 ${index * 9 - 11}h8`, 'none', FINE)) + tube('M13 14l8-18', cherry[1], 2.5),
  'fishing-rod': path('M13 -20v22', 'none', FINE) + tube('M-19 20q6-34 32-40', wood[1], 2.5) + disc(-12, 10, 5, steel[1]) + shrunk(donut({ icing: butter, topping: 'none' }), 12, 10, 0.5),
  'pilot-light': shrunk(flame(sky), 0, -8, 0.66) + slab(-6, 6, 12, 11, 2, steel) + slab(-15, 15, 30, 7, 3, slate),
  'garden-gnome': form('M-13 21q-2-18 13-18t13 18z', blueberry, 3) + disc(0, 1, 9, apricot[0]) + path('M-10 1q10 5 20 0q0 12-10 16q-10-4-10-16z', cream[0], 'stroke-width="2"') + form('M-12 -3l14-20 10 20z', cherry, 3) + disc(0, 2, 3, strawberry[1], FINE),
  'oven-shelf': mirrored(path('M9 8h8v13z', wood[2])) + shrunk(donut(), -9, -8, 0.5) + shrunk(flame(), 12, -8, 0.5) + slab(-22, 2, 44, 8, 3, wood),
  toolbox: tube('M-8 -6v-8h16v8', steel[1], 3) + slab(-21, -6, 42, 26, 5, cherry) + path('M-21 4h42') + box(-4, 1, 8, 9, 2, steel[0], 'stroke-width="2"'),
  deckchair: tube('M-15 -19l26 39M18 4l-34 16', wood[0], 2.5) + path('M-17 -19h15q4 21 23 21l-5 8q-27 2-33-29z', cream[0]) + streak('M-9 -17q5 23 26 23', cherry[1], 4.5),
  postcard: shrunk(box(-21, -15, 42, 30, 2, cream[0]) + box(-17, -11, 34, 22, 0, sky[1], FLAT) + path('M-17 4h34v7h-34z', blueberry[1], FLAT) + path('M-14 11q8-16 20 0z', dough[1], FINE) + disc(9, -4, 4.5, butter[1], FINE), 0, 0, 1, -9),
  telescope: tube('M-9 21l9-18 9 18', wood[1], 2.5) + shrunk(slab(-22, -4, 14, 8, 2, steel) + slab(-11, -6, 24, 12, 2, blueberry) + slab(11, -8, 9, 16, 2, butter), 0, -5, 1, -25) + twinkle(-14, -16, 5, butter[1], FINE),
  memoirs: box(-14, -17, 31, 38, 3, cream[0]) + slab(-17, -21, 32, 37, 3, mint) + path('M-11 -21v37', 'none', FINE) + shrunk(donut({ topping: 'none' }), 2, -3, 0.46),
  'alarm-clock': mirrored(path('M9 15l5 6') + ball(12, -13, 7, butter)) + shrunk(clockFace(cherry, 'M-4 -12l3 6-4 4 6 2-2 6 5 5'), 0, 3) + path('M17 2q7-1 3-4q6-1 2-5', 'none', FINE),
};
