import { SKINS } from '../../cafe/wardrobe';
import { FINE, form, mirrored } from '../../forms';
import { PAINT } from '../../palette';
import { disc, path, streak } from '../../shapes';
import { ears, shoulders, sleeves, THIN, type Sitter } from '../sitter';

const { butter, chocolate, cream, leaf, slate, steel } = PAINT;

export const banker: Sitter = {
  skin: SKINS.deep,
  head: 'M-49 -8c0-60 98-60 98 0q2 40-18 60q-12 12-31 12t-31-12q-20-20-18-60z',
  eyes: { iris: chocolate[1], size: 10, heavy: 0.3 },
  brow: streak('M-10 1l12-4 9 4', '#33262a', 4.5),
  mouthAt: 37,
  behind: ears(SKINS.deep, 50),
  jaw: mirrored(
    path('M40 -42q12 12 10 42l-6-6-7-32z', steel[1], THIN) + streak('M23 30q4 7 2 14', SKINS.deep[2], 2.2),
  ),
  features: [
    path('M-3 4l-6 15q0 6 9 6t9-6', 'none', 'stroke-width="2.5"') + streak('M1 8l1 9', SKINS.deep[0], 3),
    streak('M39 8q18 34 4 70', butter[1], 1.8),
    disc(23, 1, 17, '#ffffff14', 'stroke-width="6"') +
      disc(23, 1, 17, 'none', `stroke="${butter[1]}" stroke-width="3"`),
  ].join(''),
  hat: [
    form('M-40 -44l-7-68q47-12 94 0l-7 68z', slate, 10) + streak('M-32 -102l3 32', slate[0], 5),
    path('M-42 -62q42 6 84 0l-2 18h-80z', leaf[1], 'stroke-width="2.5"'),
    form('M-66 -50q66 14 132 0q4 10-10 14q-56 8-112 0q-14-4-10-14z', slate, 4),
  ].join(''),
  reach: [-120, 66],
  body: [
    shoulders(86, slate, 66) + sleeves(62),
    path('M-24 58h48l4 14-28 68-28-68z', cream[0]),
    path('M-6 84h12l5 34-11 16-11-16z', leaf[2], THIN) +
      path('M-8 73h16l-3 12h-10z', leaf[1], THIN) +
      disc(0, 102, 2.8, butter[1], FINE),
    mirrored(
      path('M0 72l23-14 3 14-12 12z', '#fff', THIN) + path('M27 66l18 20-9 6 7 8-39 42z', slate[2], THIN),
    ),
    path('M-60 116l5-12 6 7 6-7 3 12z', leaf[0], FINE) + path('M-62 116h24', 'none', THIN),
  ].join(''),
};
