import { FINE, scallopOutline, shrunk, starOutline } from '../forms';
import { INK, PAINT, type Paint } from '../palette';
import { box, disc, FLAT, path, repeat, streak } from '../shapes';
import { DISH_ART } from './dishes';
import { heart } from './tokens';

/** Each tier hangs an enamel plaque in the servery. */

const { blueberry, butter, cherry, cream, leaf, mint, plum, sky, slate, strawberry } = PAINT;

function plaque(rim: Paint, device: string): string {
  return path(scallopOutline(10, 13.5), rim[1], FINE) + disc(0, 0, 11, cream[0], FLAT) + device;
}

const dish = (shapes: string) => shrunk(shapes, 0, 9, 0.4);

export const PLAQUES = {
  cup: plaque(strawberry, dish(DISH_ART.coffee)),
  teapot: plaque(mint, dish(DISH_ART.tea)),
  heart: plaque(cherry, shrunk(heart, 0, 0, 0.65)),
  noon: plaque(butter, disc(0, 0, 8, butter[0], FINE) + streak('M0 -5v5l3-3', INK, 1.6)),
  chatter: plaque(
    sky,
    path('M-8 -6h16v10h-8l-5 4v-4h-3z', sky[1], FINE) +
      repeat(3, (dot) => disc(dot * 4 - 4, -1, 1.1, INK, FLAT)),
  ),
  engine: plaque(
    slate,
    path('M-8 4v-6h2v-5h3v5h4v-5h7v11z', leaf[2], FINE) +
      disc(-4, 5, 2.4, cherry[1], FINE) +
      disc(4, 5, 2.4, cherry[1], FINE),
  ),
  croissant: plaque(blueberry, shrunk(DISH_ART.croissant, 0, 8, 0.4)),
  guidebook: plaque(
    leaf,
    box(-6, -8, 12, 16, 1.5, cherry[1], FINE) + streak('M-2 -3h5M-2 1h5', cream[0], 1.5),
  ),
  signpost: plaque(plum, path('M0 -9v18', 'none', FINE) + path('M-7 -6h11l4 4-4 4h-11z', butter[1], FINE)),
  star: plaque(butter, path(starOutline(5, 9.5, 4.5), butter[1], FINE)),
};
