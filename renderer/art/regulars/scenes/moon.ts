import { FINE, form, mirrored, shrunk, slab } from '../../forms';
import { PAINT } from '../../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';
import { donutSign, glow, land, stars, strew, wash, type Backdrop } from './scenery';

const { apricot, butter, cherry, cream, leaf, mint, sky, steel, strawberry } = PAINT;

export function earth(): string {
  return [
    disc(0, 0, 54, '#6db4ea', FLAT),
    path(
      'M-42 -33q18-22 40-20q8 12-6 18q2 14-14 14q-4 12 8 18q14 4 8 22q-4 16-12 22q-10-16-10-30q-18-10-14-44zM20 -38q14-4 20 2q16 18 13 44q-10 18-20 16q-2-16-12-20q-10-14 4-22q-10-8-5-20z',
      leaf[1],
      FLAT,
    ),
    streak('M-44 14h22M4 -14h24M2 36h22', '#ffffffc0', 6),
    path('M38 -38a54 54 0 0 1-76 76a72 72 0 0 0 76-76z', '#1d1b4548', FLAT),
  ].join('');
}

export function moon(): Backdrop {
  const crater =
    oval(0, 0, 46, 12, '#efeaf8', FLAT) +
    oval(0, 1, 38, 8.5, '#a79fc9', FLAT) +
    oval(4, 4, 30, 5, '#bdb5da', FLAT);
  const dome = [
    path('M-112 -12c0-160 224-160 224 0z', '#bfe6ff38', `stroke="${sky[1]}"`),
    slab(-62, -78, 124, 68, 2, mint) + box(-52, -58, 62, 32, 3, butter[0]) + slab(22, -58, 28, 48, 3, cherry),
    repeat(3, (index) => donutSign(index * 19 - 40, -36, 0.4)) + donutSign(0, -100, 1.05),
    repeat(7, (stripe) =>
      path(`M${stripe * 20 - 70} -82h20v16q-10 10-20 0z`, stripe % 2 ? cream[0] : strawberry[1], FINE),
    ),
    streak('M-94 -50q10-42 44-60', '#ffffffa0', 5),
    slab(-120, -14, 240, 16, 7, steel) + repeat(7, (lamp) => disc(lamp * 32 - 96, -6, 2.5, butter[1], FLAT)),
  ].join('');
  const rocket = [
    mirrored(form('M20 -56q26 16 22 56l-24-20z', cherry, 3)),
    form('M-18 -16c-18-60-4-100 18-128c22 28 36 68 18 128z', cream, 6),
    path('M-18 -112q8-20 18-32q10 12 18 32q-18 6-36 0z', cherry[1]) +
      disc(0, -80, 13, steel[1]) +
      disc(0, -80, 8, sky[2], FINE),
  ].join('');
  const ringedPlanet =
    disc(0, 0, 20, apricot[0], FLAT) +
    path('M-19 -6c-44 16 82 16 38 0', 'none', `stroke="${strawberry[1]}" stroke-width="4"`);
  return {
    haze: '#3a347814',
    shapes: [
      wash(0, 320, '#1d1b45', '#39347f', '#6a5aa8'),
      glow(200, 150, 240, '#8d62ad') + glow(820, 120, 220, '#626cc0'),
      stars(150, 290),
      glow(590, 96, 120, '#9fd4ff') + shrunk(earth(), 590, 96) + shrunk(ringedPlanet, 330, 70, 0.9, -18),
      land('M0 280l70-34 60 26 70-16 90 34H680l80-40 60 22 60-30 80 36', '#9890c4'),
      land('M0 318q480-64 960 0', '#d3cde8'),
      [
        [110, 350, 1.3],
        [260, 396, 1],
        [560, 390, 1.4],
        [740, 336, 0.8],
        [870, 384, 1.5],
        [250, 318, 0.6],
      ]
        .map(([x = 0, y = 0, scale]) => shrunk(crater, x, y, scale))
        .join(''),
      strew(30, 326, 90, (x, y, index) => oval(x, y, 3 + (index % 3), 2, '#b5add4', FLAT)),
      oval(444, 334, 134, 12, '#a79fc9', FLAT) + shrunk(dome, 440, 330),
      oval(626, 344, 50, 8, '#a79fc9', FLAT) + shrunk(rocket, 622, 344, 1, 3),
      repeat(5, (step) => oval(452 - step * 16 + (step % 2) * 14, 354 + step * 13, 7, 3, '#a79fc9', FLAT)),
    ],
    lights: [glow(424, 286, 100)],
  };
}
