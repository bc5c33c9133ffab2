import { donut } from '../../donut';
import { ball, FINE, form, mirrored, shrunk, tube } from '../../forms';
import { nightcap } from '../../nightcap';
import { PAINT, type Paint } from '../../palette';
import { disc, FLAT, oval, path, streak } from '../../shapes';
import { bushyBrow, ears, roundNose, shoulders, sleeves, WHITES, type Sitter } from '../sitter';

const { cherry, cream, mint } = PAINT;

const FREDS_SKIN: Paint = ['#ffe6d0', '#fbcfae', '#eeb08c'];
const NOSE: Paint = ['#ffe3d6', '#f7ab92', '#e68d78'];
const WHISKERS: Paint = ['#ffffff', '#e9e5e7', '#c6bec6'];

export const fred: Sitter = {
  skin: FREDS_SKIN,
  head: 'M-50 -48h100q6 28 9 58q1 54-59 54t-59-54q3-30 9-58z',
  eyes: { iris: '#7a5238', heavy: 0.5 },
  brow: bushyBrow(WHISKERS[1]),
  mouthAt: 44,
  behind: mirrored(form('M46 -42q22-2 20 14q12 6 2 16q4 10-8 12h-14z', WHISKERS, 3)) + ears(FREDS_SKIN, 59),
  jaw: mirrored(streak('M17 16q11 3 19-5', FREDS_SKIN[2], 2.6)) + oval(-43, 34, 7, 4, '#ffffffb0', FLAT),
  features:
    mirrored(
      path('M0 22q16-6 28 6q11 9 22-2q2 21-22 20q-19-1-28-12z', WHISKERS[1], 'stroke-width="2.6"') +
        streak('M14 27q7 2 12 9', '#fff', 3) +
        streak('M13 35q7 6 17 7', WHISKERS[2], 2),
    ) + roundNose(NOSE, 13, 15),
  hat: shrunk(
    form('M-46 -56c-30-8-26-48 4-46c6-22 44-25 58-9c26-12 56 6 48 28c13 16-4 32-22 27z', WHITES, 9) +
      streak('M-22 -66q-7-10-5-22M6 -68q0-14 7-25M30 -65q7-8 16-11', WHITES[2], 3) +
      form('M-50 -61q50-10 100 0l3 24q-53-10-106 0z', WHITES, 5) +
      `<g stroke-width="2.5">${shrunk(donut(), -33, -54, 0.72)}</g>`,
    0,
    -1,
    1,
    4,
  ),
  reach: [-122, 66],
  body: [
    shoulders(98, WHITES, 58) + sleeves(68),
    mirrored(tube('M38 66l-3 40', mint[1], 7)),
    form('M-44 100h88l3 40h-94z', mint, 6) + mirrored(disc(34, 108, 3.5, cream[0], FINE)),
    form('M-42 52q42 22 84 0l2 14q-44 26-88 0z', cherry, 4),
    path('M0 78l-22 20 17 3zM0 78l23 16-14 9z', cherry[2], 'stroke-width="2.5"') + ball(0, 78, 8, cherry),
  ].join(''),
};

/** After the ending: in his nightcap, without the heavy lids and the rings under them. */
export const retiredFred: Sitter = { ...fred, hat: nightcap(), eyes: { iris: fred.eyes.iris }, jaw: '' };
