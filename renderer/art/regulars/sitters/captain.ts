import { SKINS } from '../../cafe/wardrobe';
import { FINE, form, mirrored, shrunk } from '../../forms';
import { PAINT } from '../../palette';
import { disc, path, streak } from '../../shapes';
import { bushyBrow, ears, roundNose, shoulders, sleeves, THIN, WHITES, type Sitter } from '../sitter';

const { butter, cream, sky, slate } = PAINT;

const ANCHOR =
  path('M0 -6v13M-4 -3h8M-7 2q1 6 7 6t7-6', 'none', 'stroke-width="1.8"') + disc(0, -7, 1.6, 'none', FINE);

export const captain: Sitter = {
  skin: SKINS.fair,
  head: 'M-56 0c0-70 112-70 112 0c0 70-112 70-112 0z',
  eyes: { iris: '#4f93b0', size: 9.5, heavy: 0.18 },
  brow: shrunk(bushyBrow('#fff'), 0, 2, 1.12),
  mouthAt: 46,
  behind: ears(SKINS.fair, 58) + disc(-67, 22, 6, 'none', `stroke="${butter[2]}" stroke-width="3"`),
  jaw: [
    mirrored(streak('M37 2l7-2M37 7l6 2', SKINS.fair[2], 2)),
    form(
      'M-54 -42l8 2q-6 54 14 64h64q20-10 14-64l8-2q6 30 6 52q10 16-2 28q2 18-14 22q-4 18-22 16q-8 14-22 12q-14 2-22-12q-18 2-22-16q-16-4-14-22q-12-12-2-28z',
      WHITES,
      7,
    ),
    mirrored(streak('M48 32q2 10-5 16M32 54q0 8-7 12M10 68q1 7-3 11', WHITES[2], 2.5)),
  ].join(''),
  features:
    mirrored(path('M0 22q22-6 36 16q-20 10-36-3z', '#fff', 'stroke-width="2.5"')) +
    roundNose(['#ffd9cc', '#f79a86', '#e47c6c'], 11),
  hat: shrunk(
    [
      form('M-52 -54l-20-22q4-22 72-22t72 22l-20 22z', cream, 8),
      form('M-54 -60q54-10 108 0v20h-108z', slate, 4),
      path('M-56 -42q56-12 112 0q-10 12-56 10q-46 2-56-10z', '#3d3849') +
        streak('M-38 -40q14-3 26-3', slate[0], 2.5),
      streak('M-48 -50q48-9 96 0', butter[1], 3),
      disc(0, -71, 13, butter[1], 'stroke-width="2.5"') + shrunk(ANCHOR, 0, -71),
    ].join(''),
    0,
    0,
    1,
    -3,
  ),
  reach: [-100, 90],
  body: [
    shoulders(106, sky, 56) + sleeves(76),
    path('M-30 70h60l-30 66z', cream[0]) + streak('M-17 98h34M-11 110h22', slate[2], 4),
    mirrored(
      path('M36 58l22 22-12 8 6 10-52 38 26-66z', sky[2], 'stroke-width="2.5"') +
        disc(48, 116, 5.5, butter[1], THIN),
    ),
    mirrored(shrunk(path('M0 0h28q6 5 0 10h-28z', butter[1], THIN), 60, 68, 1, 28)),
  ].join(''),
};
