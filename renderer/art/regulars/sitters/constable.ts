import { SKINS } from '../../cafe/wardrobe';
import { ball, FINE, form, mirrored, shrunk, slab, starOutline } from '../../forms';
import { INK, PAINT } from '../../palette';
import { box, disc, FLAT, path, streak } from '../../shapes';
import { ears, fineBrow, roundNose, shoulders, sleeves, THIN, type Sitter } from '../sitter';

const { blueberry, butter, chocolate, cream, steel, strawberry } = PAINT;

export const constable: Sitter = {
  skin: SKINS.tan,
  head: 'M-52 -10c0-58 104-58 104 0q10 20 8 36q-4 36-60 36t-60-36q-2-16 8-36z',
  eyes: { iris: chocolate[0], size: 10 },
  brow: fineBrow(chocolate[2], 6.5),
  mouthAt: 43,
  behind: ears(SKINS.tan, 58),
  jaw: mirrored(path('M44 -42q12 14 11 44l-8-2-7-36z', chocolate[2], THIN)),
  features: [
    mirrored(
      path('M0 20q24-6 38 18q-8 6-14 2q-6 4-12-1q-7 2-12-3z', chocolate[2], 'stroke-width="2.5"') +
        streak('M12 26q9 1 15 8', chocolate[0], 2),
    ),
    roundNose(SKINS.tan, 10.5),
    // The evidence.
    streak('M20 34l4 2', strawberry[1], 3) + streak('M-24 35l4-2', butter[1], 3),
  ].join(''),
  hat: [
    ball(0, -116, 8, steel),
    form('M-54 -40c-4-96 112-96 108 0z', blueberry, 10),
    streak('M-38 -68q4-20 18-29', blueberry[0], 4),
    path('M-54 -52q54-10 108 0v12h-108z', '#484f9c', THIN),
    form('M-56 -44q56-10 112 0l9 10q-2 6-10 3q-55-9-110 0q-8 3-10-3z', blueberry, 3),
    shrunk(
      form(starOutline(8, 19, 12), butter, 2) + disc(0, 0, 6, butter[2], FINE) + disc(0, 0, 1.6, INK, FLAT),
      0,
      -78,
    ),
  ].join(''),
  reach: [-124, 64],
  body: [
    shoulders(102, blueberry, 58) + sleeves(74),
    path('M-36 54q36 18 72 0l2 16q-38 20-76 0z', blueberry[2]) + path('M0 64v70', 'none', THIN),
    mirrored(
      disc(18, 71, 3, steel[0], FINE) +
        shrunk(box(0, 0, 32, 10, 4, blueberry[2], THIN) + disc(7, 5, 2.4, butter[1], FLAT), 48, 64, 1, 24),
    ),
    disc(0, 92, 5.5, butter[1], THIN) + disc(0, 112, 5.5, butter[1], THIN),
    shrunk(
      box(0, 0, 20, 22, 2, cream[0], THIN) + path('M5 -2v5M10 -2v5M15 -2v5', 'none', FINE),
      -54,
      94,
      1,
      -6,
    ),
    mirrored(path('M26 106h36v10l-18 5-18-5z', blueberry[2], THIN)),
    streak('M5 94q16 20 34 10', steel[0], 2.5) + shrunk(slab(-4, 0, 9, 20, 3, steel), 44, 88, 0.9, 8),
  ].join(''),
};
