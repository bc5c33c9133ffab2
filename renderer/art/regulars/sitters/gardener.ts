import { SKINS } from '../../cafe/wardrobe';
import { FINE, form, mirrored, scallopOutline, shrunk, tube } from '../../forms';
import { PAINT } from '../../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';
import { fineBrow, neck, shoulders, sleeves, THIN, type Sitter } from '../sitter';

const { apricot, butter, chocolate, cream, dough, leaf, sky, strawberry } = PAINT;

const DAISY = path(scallopOutline(7, 11), cream[0], THIN) + disc(0, 0, 5, apricot[1], FINE);
const LEAF = path('M0 0q-9-11 0-24q9 13 0 24z', leaf[1], THIN);

export const gardener: Sitter = {
  skin: SKINS.deep,
  head: 'M-54 2c0-70 108-70 108 0c0 36-26 55-54 55s-54-19-54-55z',
  eyes: { iris: chocolate[0], size: 12, lashes: true },
  brow: fineBrow('#33201a', 3.6),
  lips: '#5e2226',
  behind: mirrored(
    shrunk(
      form(scallopOutline(9, 24), chocolate, 6) +
        streak('M-2 -8q10-2 10 8M-4 12q8 4 12-2', chocolate[0], 2.2),
      64,
      26,
    ),
  ),
  jaw: mirrored(
    repeat(3, (freckle) => disc(29 + freckle * 6, 20 + (freckle % 2) * 4, 1.2, chocolate[2], FLAT)),
  ),
  features: [
    path('M-7 18q1 5 7 5t7-5', 'none', 'stroke-width="2.4"') + oval(-1, 15, 4, 2.6, SKINS.deep[0], FLAT),
    form(
      'M-56 8c-14-92 126-92 112 0q-10-4-9-16q-4-8-2-16q-12 0-17-9q-18 2-28-12q-10 14-28 12q-5 9-17 9q2 8-2 16q1 12-9 16z',
      chocolate,
      4,
    ),
  ].join(''),
  hat: shrunk(
    [
      form(
        'M-98 -38c0-42 196-42 196 0c0 14-24 8-44 1q-54-16-108 0c-20 7-44 13-44-1z',
        [butter[0], butter[1], dough[2]],
        5,
      ),
      `<g stroke-dasharray="5 6">${streak('M-86 -41q86-34 172 0', dough[2], 2)}</g>`,
      form('M-46 -60c-2-58 94-58 92 0q-46-8-92 0z', butter, 8),
      `<g stroke-dasharray="5 6">${streak('M-34 -84q34-9 68 0M-20 -95q20-4 40 0', dough[2], 2)}</g>`,
      path('M-44 -73q44-9 88 0l2 13q-46-8-92 0z', leaf[2], 'stroke-width="2.5"'),
      shrunk(LEAF, 36, -70, 1, 40) + shrunk(LEAF, 38, -66, 1, 95) + shrunk(DAISY, 30, -68),
      shrunk(path(scallopOutline(5, 6), sky[1], FINE) + disc(0, 0, 2, butter[1], FLAT), 10, -68),
    ].join(''),
    0,
    0,
    1,
    -4,
  ),
  reach: [-106, 60],
  body: [
    shoulders(84, strawberry, 66) + sleeves(60) + neck(SKINS.deep, 16),
    mirrored(
      path('M17 63q-1 14-17 22q14 14 26 4q8-10 2-23z', strawberry[0], THIN) +
        tube('M42 74l-8 34', leaf[1], 9),
    ),
    form('M-42 102h84l3 38h-90z', leaf, 6) + mirrored(disc(33, 109, 4.5, butter[1], THIN)),
    streak('M0 120v-8', leaf[2], 2.5) + shrunk(LEAF, 0, 115, 0.6, -50) + shrunk(LEAF, 0, 115, 0.6, 50),
    box(-17, 117, 34, 20, 3, leaf[2], THIN),
  ].join(''),
};
