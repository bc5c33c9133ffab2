import { around, FINE, shrunk, slab, tube } from '../forms';
import { PAINT } from '../palette';
import { earth } from '../regulars/scenes/moon';
import { glow, rail, stars, wash, type Backdrop } from '../regulars/scenes/scenery';
import { disc, FLAT, path, repeat, streak } from '../shapes';

const { butter, cherry, mint, steel } = PAINT;

/** The cabin on the way home, quilted like an oven glove. */
export function rocket(): Backdrop {
  const quilting = repeat(24, (seam) => `M${seam * 60 - 420} 0l420 420M${seam * 60} 0l-420 420`);
  const space =
    wash(0, 420, '#1d1b45', '#39347f') +
    stars(260, 330) +
    glow(790, 116, 120, '#9fd4ff') +
    shrunk(earth(), 790, 104, 1.05);
  const porthole = [
    disc(810, 150, 142, steel[1]) + disc(810, 150, 122, steel[2]),
    shrunk(
      repeat(14, (rivet) => disc(...around(rivet / 14, 132), 3.5, steel[0], FINE)),
      810,
      150,
    ),
    `<clipPath id="porthole">${disc(810, 150, 118, 'none')}</clipPath><g clip-path="url(#porthole)">${space}</g>`,
    streak('M712 120a102 102 0 0 1 40-54', '#ffffff70', 6),
  ].join('');
  return {
    haze: '#2b256000',
    shapes: [
      wash(0, 420, '#4d4796', '#6a5aa8') + streak(quilting, '#3f3a84', 2.5),
      glow(350, 210, 380, '#b58ad1'),
      tube('M-10 14H970', steel[2], 9) + repeat(7, (clip) => slab(clip * 150 + 20, 4, 14, 20, 3, butter)),
      porthole,
      rail(396, 30, '#3f3a84') +
        repeat(24, (lamp) =>
          disc(lamp * 40 + 20, 408, 3.5, [butter, mint, cherry][lamp % 3]?.[1] ?? '', FLAT),
        ),
      path('M0 396h960'),
    ],
  };
}
