import { form, mirrored, shrunk } from '../../forms';
import { INK, PAINT } from '../../palette';
import { box, disc, FLAT, oval, path, streak } from '../../shapes';
import { fineBrow, shoulders, sleeves, THIN, type Sitter } from '../sitter';

const { cherry, chocolate, cream, dough, leaf, wood } = PAINT;

export const bear: Sitter = {
  skin: wood,
  head: 'M-62 -8c2-74 122-74 124 0l8 12-5 3 7 13-7 2 3 11-8 1c-14 38-106 38-120 0l-8-1 3-11-7-2 7-13-5-3z',
  eyes: { iris: chocolate[2], size: 9 },
  brow: fineBrow(chocolate[1], 6),
  mouthAt: 35,
  behind: mirrored(disc(50, -50, 23, wood[1]) + disc(50, -50, 12, dough[1], FLAT)),
  jaw:
    form('M-31 32c0-36 62-36 62 0c0 34-62 34-62 0z', [cream[0], dough[0], dough[1]], 4) +
    streak('M-8 -44l3 8M2 -46v9M11 -44l-3 8', wood[2], 2.4),
  features:
    path('M0 24v11') +
    path('M-12 15q12-7 24 0q-2 11-12 12q-10-1-12-12z', INK) +
    oval(-4, 16, 4, 2, '#fff9', FLAT),
  hat: shrunk(
    [
      path('M14 -8q4-24 20-28q2 20-20 28z', cherry[1], THIN),
      form('M-21 0l4-28q8-6 17 0q9-6 17 0l4 28z', leaf, 5),
      path('M-20 -9h40l1 9h-42z', chocolate[1], THIN),
      box(-31, -2, 62, 8, 4, leaf[2]),
    ].join(''),
    6,
    -62,
    1,
    9,
  ),
  reach: [-98, 66],
  body: [
    shoulders(114, dough, 50) + sleeves(82),
    // The collar is turned up, so that nobody will know.
    mirrored(form('M40 64l20-34 24 28-16 18 8 12-60 50z', dough, 4) + disc(56, 116, 5.5, wood[2], THIN)),
    path('M-26 76h52l-26 60z', wood[1]) + streak('M-12 96l4 7 4-7 4 8', wood[2], 2),
    form('M12 72h26l4 62h-28z', cherry, 5) + streak('M15 104h23M16 114h23', cream[1], 4),
    form('M-52 50q52 24 104 0q6 10 1 20q-53 30-106 0q-5-10 1-20z', cherry, 5),
    streak('M-34 66l-3 9M-12 71l-1 9M12 71l1 9M34 66l3 9', cherry[2], 2.5),
  ].join(''),
};
