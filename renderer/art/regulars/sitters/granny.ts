import { SKINS } from '../../cafe/wardrobe';
import { ball, FINE, form, mirrored, scallopOutline, shrunk, tube } from '../../forms';
import { PAINT } from '../../palette';
import { disc, FLAT, path, repeat, streak } from '../../shapes';
import { ears, fineBrow, neck, roundNose, shoulders, THIN, type Sitter } from '../sitter';

const { butter, cherry, cream, plum, slate, steel, strawberry, wood } = PAINT;

export const granny: Sitter = {
  skin: SKINS.fair,
  head: 'M-54 4c0-72 108-72 108 0c5 34-20 52-54 52s-59-18-54-52z',
  eyes: { iris: '#6f93b8', size: 10, lashes: true, heavy: 0.08 },
  brow: fineBrow(slate[0]),
  lips: '#a8434e',
  mouthAt: 33,
  behind: [
    tube('M-44 -100l84 34M42 -102l-80 36', wood[0], 3) +
      disc(-44, -100, 5, cherry[1], THIN) +
      disc(42, -102, 5, cherry[1], THIN),
    ball(0, -76, 27, steel) + streak('M-16 -72q0-20 20-18M-4 -68q2-14 18-11', steel[2], 2.2),
    ears(SKINS.fair, 55) + mirrored(disc(58, 23, 4.5, '#fff', THIN)),
  ].join(''),
  jaw:
    mirrored(streak('M20 28q5 6 3 13M44 -1l5-2M44 5l5 1', SKINS.fair[2], 2.2)) +
    streak('M-5 50q5 2 10 0', SKINS.fair[2], 2),
  features: [
    form(
      'M-57 4q-12-12-3-26c6-56 114-56 120 0q9 14-3 26q-9-6-10-22q-32-4-47-26q-15 22-47 26q-1 16-10 22z',
      steel,
      6,
    ),
    mirrored(streak('M9 -52q14 18 40 22M24 -54q12 10 24 12', steel[2], 2.2)),
    roundNose(SKINS.fair, 7, 18),
    mirrored(disc(23, 2, 18, '#ffffff14', 'stroke-width="2.6"') + path('M41 0l12-4', 'none', THIN)),
    path('M-5 0q5-4 10 0', 'none', 'stroke-width="2.6"'),
    streak('M-35 10l4 4M11 10l4 4', '#fffc', 2),
  ].join(''),
  reach: [-106, 58],
  body: [
    shoulders(86, plum) + neck(SKINS.fair),
    path(
      `M-22 60l-44 18q-4 12 7 14q0 12 13 12q2 12 16 10q4 12 18 9q12 12 24 0q14 3 18-9q14 2 16-10q13 0 13-12q11-2 7-14l-44-18q-6 20-22 22q-16-2-22-22z`,
      cream[0],
    ),
    mirrored(
      repeat(4, (eyelet) => disc(56 - eyelet * 14, 83 + eyelet * 10, 2.6, plum[1], FLAT)) +
        streak('M50 77q-18 22-50 32', cream[2], 2),
    ),
    shrunk(
      path(scallopOutline(9, 10), butter[1], THIN) +
        disc(0, 0, 6.5, cherry[1], FINE) +
        disc(-2, -2, 1.8, strawberry[0], FLAT),
      0,
      86,
    ),
  ].join(''),
};
