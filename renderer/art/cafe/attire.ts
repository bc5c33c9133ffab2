import type { Role } from '../../../shared/cafe/house-rules';
import { ball, FINE, form, mirrored, shrunk } from '../forms';
import { INK, PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import type { Look } from './person';
import { link } from './tokens';
import type { Attire } from './trappings';
import { bow, FRINGES, peak, SKINS } from './wardrobe';

const { apricot, blueberry, butter, cherry, cream, leaf, mint, plum, sky, slate, steel, strawberry } = PAINT;

const adding =
  (part: 'front' | 'features', shapes: string): Attire =>
  (look) => ({ ...look, [part]: (look[part] ?? '') + shapes });

const skate = [
  form('M-7 -13h11v6q8 0 8 7h-19z', cherry, 2),
  streak('M-6 -10h9', cream[0], 2),
  [-4, 8].map((x) => disc(x, 4, 4.2, butter[1], 'stroke-width="2"')).join(''),
].join('');

export const skates: Attire = (look) => ({ ...look, shoe: shrunk(skate, -2, 1) });

export const goggles = adding(
  'features',
  streak('M-25 2h50', PAINT.chocolate[1], 4) +
    mirrored(
      disc(10.5, 3, 8.5, sky[0], `stroke="${butter[2]}" stroke-width="3"`) + oval(10, 3, 2.6, 3.4, INK, FLAT),
    ),
);

const darkGlasses =
  mirrored(path('M2 -2h18q1 11-9 11t-9-11z', slate[2], FINE) + streak('M7 1l3 0', '#fff', 1.5)) +
  path('M-24 -2h48', 'none', FINE);
export const sunglasses = adding('features', darkGlasses);

export const camera = adding(
  'front',
  path('M-11 -14l4 12M11 -14l-4 12', 'none', FINE) +
    box(-11, -5, 22, 14, 3, slate[2], FINE) +
    disc(0, 2, 4.5, sky[1], `stroke="${steel[0]}" stroke-width="2"`),
);

export const bib = adding(
  'front',
  path('M-14 -12h28l2 8-16 16-16-16z', cream[0], 'stroke-width="2"') +
    streak('M-11 -4l11 11 11-11', cherry[1], 2),
);

export const paperChain = adding(
  'front',
  [strawberry, butter, mint, blueberry, strawberry]
    .map(([, colour], index) => shrunk(link(colour), index * 9 - 18, -2 - (index - 2) ** 2 * 2, 0.62))
    .join(''),
);

export const bowTie = adding('front', shrunk(bow(0, slate[2]), 0, -7, 1.35));

/** The glasses go on whoever is next in turn, and deceive nobody. */
const critic: Attire = (look) => ({
  ...sunglasses(look),
  top: slate,
  front: path('M-10 -16h20l-10 22z', cream[0], FINE) + form('M-7 -11h14l-3 6 3 10h-14l3-10z', cherry, 2),
  back: '',
  hat: () =>
    form('M-36 -14c0-12 72-12 72 0c0 8-72 8-72 0z', slate) +
    form('M-20 -18l3-18q17 6 34 0l3 18q-20 5-40 0z', slate) +
    streak('M-18 -21q18 5 36 0', cherry[1], 4) +
    shrunk(box(-5, -14, 10, 14, 1, cream[0], FINE), 13, -22, 1, 14),
});

const paperHat: Attire = (look) => ({
  ...look,
  hat: () =>
    shrunk(
      form('M-15 0l15-30 15 30q-15 6-30 0z', mint, 3) +
        streak('M-10 -7l16-7M-4 -1l14-6', strawberry[2], 3) +
        ball(0, -31, 5, butter),
      11,
      -19,
      1,
      24,
    ),
});

const schoolUniform: Attire = (look) => ({
  ...look,
  top: leaf,
  front: path('M-8 -16h16l-8 14z', cream[0], FINE) + path('M0 -12l3 10-3 5-3-5z', butter[1], FINE),
  back: box(-13, -8, 26, 22, 4, PAINT.wood[1]),
  hat: (turn) =>
    form('M-25 -12c2-27 48-27 50 0z', leaf) +
    streak('M-19 -19q19-6 38 0', butter[1], 3) +
    peak(turn, leaf[2]),
});

export const ROLE_ATTIRE: Record<Role, Attire> = { critic, birthday: paperHat, pupil: schoolUniform };

const accordion = [
  box(-16, -10, 32, 24, 2, cream[0], 'stroke-width="2"'),
  repeat(5, (fold) => streak(`M${fold * 5 - 10} -9v22`, cherry[2], 1.8)),
  mirrored(
    box(14, -13, 11, 30, 3, cherry[1], 'stroke-width="2"') +
      repeat(3, (key) => disc(19.5, key * 7 - 5, 1.6, cream[0], FLAT)),
  ),
].join('');

export const BUSKER_LOOK: Look = {
  skin: SKINS.fair,
  hair: apricot,
  top: plum,
  trousers: blueberry[2],
  fringe: FRINGES.tufty,
  hat: () =>
    path('M14 -28q6-20 20-20q-2 14-16 24z', strawberry[1], FINE) +
    form('M-22 -15c-2-26 46-26 44 0z', leaf) +
    box(-30, -17, 60, 6, 3, leaf[2]),
  front: shrunk(accordion, 0, 2),
};
