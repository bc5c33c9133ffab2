import type { OutfitId } from '../../../shared/cafe/content/shop';
import { donut } from '../donut';
import { FINE, form, mirrored, shrunk } from '../forms';
import { INK, PAINT } from '../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../shapes';
import type { Look } from './person';
import { apron, bow, buttons, FRINGES, moustache, SKINS, spectacles } from './wardrobe';

const { apricot, blueberry, butter, cherry, chocolate, cream, leaf, mint, plum, slate, strawberry, wood } =
  PAINT;

const PLAYER = { skin: SKINS.golden, hair: chocolate, fringe: FRINGES.swept };
const apronStrings = (colour: string) => streak('M-18 2q18 4 36 0', colour, 3.5) + bow(4, colour);
const ermine =
  box(-18, -18, 36, 10, 5, cream[0], 'stroke-width="2"') +
  repeat(3, (index) => disc(index * 10 - 10, -12, 1.3, INK, FLAT));

export const OUTFIT_LOOKS: Record<OutfitId, Look> = {
  apron: {
    ...PLAYER,
    top: cream,
    trousers: blueberry[2],
    hat: (turn) =>
      shrunk(bow(0, strawberry[1]), turn ? -18 : 17, -28, 1.4, turn ? -30 : 30) +
      form('M-27 -8c0-30 54-30 54 0q-27-15-54 0z', strawberry, 3) +
      repeat(4, (index) => disc(index * 10 - 15, index % 3 ? -23 : -19, 1.9, cream[0], FLAT)),
    front: apron(strawberry),
    back: apronStrings(strawberry[1]),
  },
  diner: {
    ...PLAYER,
    top: mint,
    trousers: mint[2],
    hat: () =>
      shrunk(
        form('M-21 0l2-13q19-9 38 0l2 13q-21-4-42 0z', cream, 3) + streak('M-18 -6q18-4 36 0', cherry[1], 3),
        2,
        -20,
        1,
        8,
      ),
    front: apron(cream) + bow(-12, cherry[1]),
    back: apronStrings(cream[0]),
  },
  chef: {
    ...PLAYER,
    top: cream,
    trousers: slate[1],
    hat: () =>
      form('M-18 -22c-17-5-11-24 3-21c4-12 26-12 30 0c14-3 20 16 3 21z', cream) +
      box(-20, -24, 40, 10, 3, cream[0]),
    front: mirrored(shrunk(buttons(slate[2]), 6, 4)) + path('M-12 -15h24l-12 11z', blueberry[1], FINE),
  },
  waiter: {
    ...PLAYER,
    top: slate,
    trousers: slate[2],
    features: moustache(chocolate[2]),
    front:
      path('M-10 -16h20l-4 24h-12z', cream[0], FINE) +
      streak('M-17 10q17 4 34 0', cherry[1], 5) +
      bow(-10, cherry[1]),
    back: mirrored(path('M0 6l6 20 9-12', slate[1], 'stroke-width="2"')),
  },
  frog: {
    ...PLAYER,
    hair: leaf,
    top: leaf,
    trousers: leaf[1],
    fringe: 'M-23 18c-26-62 72-62 46 0c6-38-52-38-46 0z',
    hat: (turn) =>
      mirrored(
        disc(15, -28, 10, leaf[1]) +
          (turn === null ? '' : disc(15, -28, 6, '#fff', FLAT) + disc(14.5, -27.5, 3, INK, FLAT)),
      ),
    front: oval(0, 4, 12, 12, butter[0], FLAT),
    back: disc(-7, 0, 3.5, leaf[2], FLAT) + disc(7, 7, 4.5, leaf[2], FLAT),
  },
  royal: {
    ...PLAYER,
    top: plum,
    trousers: cream[0],
    hat: () =>
      form('M-18 -18l-5-21 12 8 11-13 11 13 12-8-5 21q-18-4-36 0z', butter, 3) +
      disc(0, -27, 3.5, strawberry[1], FINE) +
      mirrored(disc(23, -40, 3, mint[1], FINE)),
    front: streak('M0 -8v25', butter[1], 7) + shrunk(donut({ topping: 'none' }), 0, 3, 0.42) + ermine,
    back: form('M-15 -14h30l9 36q-24 6-48 0z', cherry) + ermine,
  },
};

export const MANAGER_LOOK: Look = {
  skin: SKINS.tan,
  hair: apricot,
  top: blueberry,
  trousers: slate[2],
  mane: streak('M4 -44l14 20', butter[2], 3) + form('M-13 -22c-6-26 32-26 26 0z', apricot, 3),
  fringe: FRINGES.swept,
  features: spectacles,
  front: shrunk(
    box(-10, -12, 20, 25, 2, wood[1], FINE) +
      box(-7, -8, 14, 18, 1, cream[0], FLAT) +
      streak('M-4 -3h8M-4 2h8', slate[0], 1.5),
    4,
    1,
    1,
    8,
  ),
};
