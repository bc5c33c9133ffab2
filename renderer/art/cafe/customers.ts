import type { CharacterId } from '../../../shared/cafe/content/characters';
import { ball, FINE, form, mirrored, scallopOutline, shrunk, starOutline, tube } from '../forms';
import { INK, PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import type { Look } from './person';
import { bow, buttons, FRINGES, moustache, peak, SKINS, spectacles } from './wardrobe';

const { butter, cherry, chocolate, cream, dough, leaf, sky, slate, steel, wood } = PAINT;

const belt = streak('M-19 9q19 5 38 0', INK, 4);
const stripes = repeat(3, (index) =>
  streak(`M${-15 - index * 2} ${-7 + index * 9}q${15 + index * 2} 4 ${30 + index * 4} 0`, slate[2], 3),
);
const scarf = tube('M-16 -13q16 8 32 0', cherry[1], 7);

export const CUSTOMER_LOOKS: Record<CharacterId, Look> = {
  constable: {
    skin: SKINS.tan,
    hair: chocolate,
    top: PAINT.blueberry,
    trousers: PAINT.blueberry[2],
    build: [1.12, 1],
    features: moustache(chocolate[2]),
    hat: (turn) =>
      ball(0, -42, 4, steel) +
      form('M-24 -12c-2-40 50-40 48 0z', PAINT.blueberry) +
      box(-28, -15, 56, 6, 3, PAINT.blueberry[2]) +
      (turn === null ? '' : shrunk(path(starOutline(6, 8, 4.5), butter[1], FINE), turn * 1.3, -26)),
    front: buttons(butter[1]) + belt,
    back: belt,
  },
  granny: {
    skin: SKINS.fair,
    hair: steel,
    top: PAINT.plum,
    trousers: cream[2],
    build: [1.05, 0.9],
    mane: tube('M-16 -40l30 14', wood[0], 1.5) + ball(0, -29, 11, steel),
    fringe: FRINGES.parted,
    features: spectacles,
    front:
      path('M-15 -15h30l3 7-18 14-18-14z', cream[0], 'stroke-width="2"') + disc(0, -5, 3, cherry[1], FINE),
    back: path('M-15 -15h30l3 7-18 18-18-18z', cream[0], 'stroke-width="2"'),
  },
  child: {
    skin: SKINS.golden,
    hair: PAINT.apricot,
    top: butter,
    trousers: sky[2],
    build: [0.85, 0.72],
    fringe: FRINGES.tufty,
    hat: (turn) =>
      path('M0 -30v-8') +
      mirrored(oval(8, -38, 8, 2.6, sky[1], FINE)) +
      form('M-25 -12c2-27 48-27 50 0z', cherry) +
      path('M-9 -12q1-14 9-20q8 6 9 20z', cream[0], FINE) +
      peak(turn, sky[2]),
    front: shrunk(path(starOutline(5, 9, 4), cherry[1], FLAT), 0, 2),
  },
  captain: {
    skin: SKINS.fair,
    hair: steel,
    top: sky,
    trousers: slate[2],
    build: [1.2, 1],
    features:
      path(
        'M-24 5q6 6 12 4h24q6 2 12-4q4 14-7 19q-2 8-10 7q-7 6-14 0q-8 1-10-7q-11-5-7-19z',
        cream[0],
        'stroke-width="2"',
      ) +
      path('M-4 17q4 3 8 0', 'none', FINE) +
      oval(0, 9, 4.5, 3.5, cherry[0], FINE),
    hat: (turn) =>
      form('M-24 -18l-7-9q31-17 62 0l-7 9z', cream) +
      box(-24, -20, 48, 8, 2, slate[2]) +
      peak(turn, slate[2]) +
      (turn === null ? '' : disc(turn * 1.3, -22, 4.5, butter[1], FINE)),
    front: mirrored(repeat(2, (index) => disc(7, 4 + index * 8, 2.4, butter[1], FINE))),
  },
  painter: {
    skin: SKINS.golden,
    hair: slate,
    top: cream,
    trousers: slate[2],
    build: [0.92, 1.05],
    mane: form('M-29 -4c0-28 58-28 58 0l2 22q-4 6-12 5h-38q-8 1-12-5z', slate),
    fringe: 'M-27 4c-4-41 58-41 54 0l-5-10h-44z',
    hat: () =>
      shrunk(path('M0 -13v-5') + form('M-30 0c0-19 60-19 60 0c0 10-60 10-60 0z', cherry), -5, -22, 1, -12),
    front: stripes + bow(-11, cherry[1]),
    back: stripes,
  },
  banker: {
    skin: SKINS.deep,
    hair: slate,
    top: slate,
    trousers: slate[2],
    build: [0.9, 1.1],
    features:
      disc(10.5, 3, 7.5, '#ffffff66', `stroke="${butter[1]}" stroke-width="2"`) +
      streak('M18 5q4 12-1 20', butter[1], 1.2),
    hat: () =>
      form('M-17 -16l-3-26q20-5 40 0l-3 26z', slate) +
      streak('M-15 -21h30', leaf[1], 5) +
      box(-29, -17, 58, 6, 3, slate[2]),
    front: path('M-9 -16h18l-9 24z', cream[0], FINE) + path('M0 -12l3 10-3 6-3-6z', leaf[2], FINE),
  },
  gardener: {
    skin: SKINS.deep,
    hair: chocolate,
    top: PAINT.strawberry,
    trousers: leaf[2],
    mane: mirrored(shrunk(form(scallopOutline(7, 10), chocolate, 3), 27, 10)),
    fringe: FRINGES.parted,
    hat: (turn) =>
      form('M-40 -15c0-14 80-14 80 0c0 9-80 9-80 0z', [butter[0], butter[1], dough[2]]) +
      form('M-19 -19c-2-26 40-26 38 0q-19 5-38 0z', butter) +
      streak('M-17 -22q17 5 34 0', leaf[2], 4) +
      shrunk(
        path(scallopOutline(5, 5.5), cream[0], FINE) + disc(0, 0, 2.5, PAINT.apricot[1], FLAT),
        turn === null ? -12 : 12,
        -24,
      ),
    front: path('M-10 -17v10h20v-10M-10 -7h20l1 9h9v10q-2 7-20 7t-20-7v-10h9z', leaf[1], 'stroke-width="2"'),
    back: path('M-10 -16l18 18M10 -16l-18 18M-20 2h40v10q-2 7-20 7t-20-7z', leaf[1], 'stroke-width="2"'),
  },
  bear: {
    skin: wood,
    hair: wood,
    top: dough,
    trousers: wood[1],
    build: [1.35, 1.05],
    mane: mirrored(disc(20, -19, 9.5, wood[1]) + disc(20, -19, 4.5, dough[0], FLAT)),
    features:
      oval(0, 13, 10, 8, dough[0], FINE) +
      oval(0, 9.5, 4, 2.8, INK, FLAT) +
      path('M-4 16q4 1 4-4q0 5 4 4', 'none', FINE),
    hat: () =>
      shrunk(
        form('M-9 0c-1-17 19-17 18 0z', leaf, 2) + box(-13, -2, 26, 4, 2, leaf[2], 'stroke-width="2"'),
        2,
        -23,
        1,
        8,
      ),
    front:
      path('M0 -10v28', 'none', FINE) +
      streak('M-19 7q19 4 38 0', wood[2], 3.5) +
      tube('M8 -10v13', cherry[1], 5) +
      scarf,
    back: scarf,
  },
};
