import { SKINS } from '../../cafe/wardrobe';
import { FINE, form, mirrored, shrunk, tube } from '../../forms';
import { INK, PAINT } from '../../palette';
import { box, disc, FLAT, path, streak } from '../../shapes';
import { fineBrow, neck, shoulders, sleeves, THIN, type Sitter } from '../sitter';

const { butter, cherry, cream, mint, sky, slate, steel, wood } = PAINT;

const BRUSH =
  tube('M0 0v-46', wood[0], 3) +
  box(-3.5, -54, 7, 9, 1, steel[1], FINE) +
  path('M-4 -54q-3-9 4-17q7 8 4 17z', sky[2], THIN);

export const painter: Sitter = {
  skin: SKINS.golden,
  head: 'M-52 -4c0-64 104-64 104 0q0 32-22 50q-16 12-30 12t-30-12q-22-18-22-50z',
  eyes: { iris: '#5f8f6a', lashes: true, heavy: 0.24 },
  brow: fineBrow('#3d3849', 3.2),
  lips: cherry[2],
  mouthAt: 33,
  behind: form(
    'M-62 -10c0-74 124-74 124 0q1 30 8 48q-6 16-30 16h-80q-24 0-30-16q7-18 8-48z',
    [slate[1], slate[2], '#3d3849'],
    7,
  ),
  jaw: disc(22, 38, 1.8, INK, FLAT) + streak('M-40 24l10-3', sky[2], 5) + streak('M-37 30l5-1', mint[2], 3),
  features: [
    path('M2 8q6 10 2 13q-4 2-8 0', 'none', 'stroke-width="2.4"'),
    shrunk(BRUSH, 50, -6, 1, 32),
    form(
      'M-58 24q-6-18-3-40c6-62 116-62 122 0q3 22-3 40q-6 10-16 12q8-24 3-66l-22-2-3-9-3 9h-62q-5 44 3 68q-10-2-16-12z',
      slate,
      5,
    ),
    streak('M-52 -16q-2 14 0 24', slate[0], 3),
  ].join(''),
  hat: shrunk(
    tube('M0 -28q0-9 6-12', cherry[2], 3) +
      path('M-50 8q50-8 100 0v10q-50-10-100 0z', cherry[2]) +
      form('M-70 2c0-44 140-44 140 0c0 16-40 8-70 8s-70 8-70-8z', cherry, 8) +
      streak('M-48 -12q10-8 26-10', cherry[0], 4),
    -9,
    -63,
    1,
    -12,
  ),
  reach: [-104, 60],
  body: [
    shoulders(80, cream, 68),
    streak('M-52 86q52 14 104 0M-68 101q68 14 136 0M-74 117q74 13 148 0', slate[2], 6) + sleeves(56),
    neck(SKINS.golden, 15),
    path('M-19 62q19 10 38 0l3 10q-22 13-44 0z', cherry[1], 'stroke-width="2.5"'),
    shrunk(
      mirrored(path('M0 0q14-14 26-8q3 12-2 20q-12 2-24-12z', cherry[1], 'stroke-width="2.5"')) +
        disc(0, 0, 5.5, cherry[2], THIN),
      8,
      80,
      1,
      -10,
    ),
    disc(-38, 110, 5, butter[1], FLAT) +
      disc(-29, 116, 2.5, butter[1], FLAT) +
      disc(42, 112, 4, sky[2], FLAT),
  ].join(''),
};
