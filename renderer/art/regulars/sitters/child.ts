import { SKINS } from '../../cafe/wardrobe';
import { FINE, form, mirrored, shrunk, starOutline } from '../../forms';
import { PAINT } from '../../palette';
import { box, disc, FLAT, path, repeat } from '../../shapes';
import { ears, fineBrow, shoulders, sleeves, THIN, type Sitter } from '../sitter';

const { apricot, butter, cherry, cream, sky, wood } = PAINT;

export const child: Sitter = {
  skin: SKINS.golden,
  head: 'M-55 4c0-72 110-72 110 0c3 34-24 50-55 50s-58-16-55-50z',
  eyes: { iris: '#8a5a2c', size: 13 },
  brow: fineBrow('#b85c22', 3.6),
  mouthAt: 30,
  behind: ears(SKINS.golden, 58),
  jaw: [
    mirrored(repeat(3, (freckle) => disc(28 + freckle * 6, 21 + (freckle % 2) * 5, 1.4, wood[2], FLAT))),
    shrunk(box(-10, -4, 20, 8, 4, cream[1], FINE) + box(-3, -3, 6, 6, 0, cream[2], FLAT), 36, 36, 1, -35),
  ].join(''),
  features: [
    path('M-5 18q5 5 10 0', 'none', 'stroke-width="2.4"'),
    form(
      'M-55 0l-6-12-9-2 8-9-9-7 15-12q8-26 56-26t56 26l15 12-9 7 8 9-9 2-6 12-8-26-8 2-7-10-12 5-8-6-9 9-8-9-11 6-9-5-7 10-8-2z',
      apricot,
      3,
    ),
  ].join(''),
  hat: shrunk(
    [
      path('M0 -86v-16'),
      path('M0 -103q-18-12-34-3q14 10 34 3q18 12 34 3q-14-10-34-3z', sky[1], 'stroke-width="2.5"') +
        disc(0, -103, 4, butter[1], THIN),
      form('M-56 -42c2-62 110-62 112 0z', cherry, 8),
      path('M-22 -44q2-30 22-44q20 14 22 44z', cream[0], 'stroke-width="2.5"'),
      form('M-57 -42q57-26 114 0q2 7-6 6q-51-10-102 0q-8 1-6-6z', [sky[0], sky[2], '#62a3c9'], 2),
    ].join(''),
    0,
    0,
    1,
    6,
  ),
  reach: [-112, 56],
  stature: 0.88,
  body: [
    shoulders(70, butter, 54) + sleeves(46),
    path('M-27 54q27 46 54 0z', cherry[1], 'stroke-width="2.5"') +
      path('M-18 48q18 40 36 0z', SKINS.golden[2], THIN),
    shrunk(path(starOutline(5, 17, 8), cherry[1], THIN), 0, 101),
  ].join(''),
};
