import { donut, drawDonutIcon } from './donut';
import { drawing, imageUrl, placed } from './drawing';
import { ball, FINE, form, slab, starOutline, tube } from './forms';
import { PAINT } from './palette';
import { box, disc, oval, path, streak } from './shapes';

const icon = (...shapes: string[]) => imageUrl(drawing(48, 48, ...shapes));

/** Image URLs of the small pictures that every place uses. They are 48 px, and read down to 16. */
export const ICONS = {
  donut: imageUrl(drawDonutIcon()),
  coin: icon(
    ball(24, 24, 20, PAINT.butter),
    disc(24, 24, 11, PAINT.butter[2], FINE),
    disc(24, 24, 4, PAINT.butter[0], FINE),
  ),
  star: icon(placed(form(starOutline(5, 22, 12), PAINT.butter, 3), 24, 26)),
  level: icon(
    path('M16 28l-5 17 8-3 5 4 5-4 8 3-5-17z', PAINT.blueberry[2]),
    ball(24, 20, 17, PAINT.blueberry),
    placed(path(starOutline(5, 11, 5.5), PAINT.cream[0], FINE), 24, 21),
  ),
  bell: icon(
    slab(21, 8, 6, 8, 2, PAINT.butter),
    form('M7 35q0-21 17-21t17 21z', PAINT.butter),
    slab(4, 34, 40, 7, 3, PAINT.wood),
    streak('M8 13l-3-3M40 13l3-3', PAINT.cherry[1], 2.5),
  ),
  handbook: icon(
    slab(2, 12, 44, 30, 3, PAINT.mint),
    path('M24 11q-9-6-18-3v28q9-3 18 2q9-5 18-2V8q-9-3-18 3v27', PAINT.cream[0]),
    streak('M11 17q4-1 8 1M11 25q4-1 8 1M29 18q4-2 8-1M29 26q4-2 8-1', PAINT.wood[1], 2.5),
  ),
  kitchen: icon(placed(donut(), 24, 24)),
  cafe: icon(
    oval(23, 40, 19, 5, PAINT.cream[0]),
    tube('M35 22c10-1 9 11-2 10', PAINT.mint[1], 2),
    form('M7 18h30v7q0 15-15 15t-15-15z', PAINT.mint),
    oval(22, 18, 15, 4, PAINT.chocolate[0]),
    streak('M17 10q-3-3 1-7M27 10q-3-3 1-7', PAINT.wood[1], 2.5),
  ),
  town: icon(
    box(31, 7, 6, 12, 1, PAINT.wood[1]),
    slab(9, 22, 30, 21, 2, PAINT.cream),
    form('M3 24L24 5l21 19z', PAINT.blueberry),
    path('M19 43v-8a5 5 0 0 1 10 0v8z', PAINT.cherry[1]),
  ),
};
