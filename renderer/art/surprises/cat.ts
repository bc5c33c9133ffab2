import { donut, lyingDonut } from '../donut';
import { FINE, form, mirrored, shrunk, slab, twinkle } from '../forms';
import { HEART } from '../kitchen/trinkets';
import { INK, PAINT } from '../palette';
import { box, disc, FLAT, oval, path, streak } from '../shapes';
import { THIN } from './bits';
import { vignette, type Vignette } from './vignette';

const { apricot, butter, cream, dough, leaf, sky, slate, strawberry, wood } = PAINT;

/** Laid over the sleeping cat, with the origin between her eyes. */
const onCat = (...shapes: string[]) => vignette([281.5, 531], [150, 130], ...shapes);

const OPEN_EYES = mirrored(oval(7, 0, 4.4, 4, leaf[0], FINE) + oval(7, 0, 1.3, 3, INK, FLAT));
const HALF_LIDS = mirrored(path('M2.4 -.5a4.6 4.4 0 0 1 9.2 0z', apricot[2], FINE));

export const stare = (): Vignette => onCat(OPEN_EYES, HALF_LIDS);

export function purring(): Vignette {
  return onCat(
    mirrored(oval(10, 5, 3.5, 2.2, strawberry[1], FLAT)),
    shrunk(HEART, -30, -4, 0.7, -18),
    shrunk(HEART, -44, -22, 0.95, -10),
    shrunk(HEART, 62, -14, 0.7, 16),
  );
}

/** A halo, of the only kind in the shop. */
export function halo(): Vignette {
  return onCat(
    OPEN_EYES,
    shrunk(lyingDonut({ icing: butter, topping: 'sugar' }), 0, -29, 0.75, -6),
    twinkle(-28, -22, 7, '#fff', FINE),
    twinkle(27, -30, 5, '#fff', FINE),
  );
}

export function dream(): Vignette {
  const fish =
    path('M-10 0l-12-9v18z', sky[2], FINE) +
    shrunk(donut({ icing: sky, topping: 'none' }), 0, 0, 0.62) +
    disc(7, -4, 1.5, INK, FLAT);
  return vignette(
    [226, 516],
    [90, 70],
    disc(34, 12, 2.5, '#fff', FINE),
    disc(24, 9, 4, '#fff', FINE),
    oval(-12, -6, 30, 22, '#fff', THIN),
    shrunk(fish, -8, -6),
  );
}

export function cardboardBox(): Vignette {
  const head =
    path('M-14 0l-1-17 11 6h7l10-6v17q2 14-13 14t-14-14z', apricot[1]) +
    OPEN_EYES +
    disc(0, 5, 1.8, strawberry[2], FLAT);
  return vignette(
    [303, 524],
    [120, 76],
    box(-42, -14, 84, 16, 0, wood[2]),
    shrunk(head, -14, -15),
    slab(-43, -7, 86, 32, 2, dough),
    mirrored(form('M43 -7l13 12-5 5-8-7z', dough, 2)),
    streak('M22 18v-16m-5 5l5-5 5 5M-34 16h22M-34 10h14', wood[2], 2),
  );
}

export function sunglasses(): Vignette {
  return onCat(
    mirrored(path('M1 -4h13q0 9-6.5 9t-6.5-9z', slate[2], FINE) + streak('M5 -1l2-1', cream[0], 1.5)),
    path('M-1 -3h2', 'none', FINE),
  );
}
