import type { TwistId } from '../../../shared/branches/content/twists';
import { ball, FINE, form, shrunk, slab, tube } from '../forms';
import { icon } from '../kitchen/icon';
import { HEART } from '../kitchen/trinkets';
import { PAINT } from '../palette';
import { box, disc, path, streak } from '../shapes';

const { blueberry, butter, cherry, cream, mint, sky, slate, strawberry, wood } = PAINT;

/** Each is centred on the origin, and fits 48 px. */
export const TWIST_EMBLEMS: Record<TwistId, string> = {
  ships: [
    path('M-1 8v-30') + path('M-1 -22l10 3-10 3z', cherry[1], FINE),
    form('M2 -14q15 6 16 18h-16z', cream, 2) + form('M-4 -13q-11 7-13 17h13z', strawberry, 2),
    form('M-21 8h42q-3 12-11 12h-20q-8 0-11-12z', wood, 3),
    tube('M-20 20q5-4 10 0t10 0t10 0t10 0', sky[2], 2),
  ].join(''),
  stair: [
    form('M-21 21v-11h14v-12h14v-12h14v35z', wood, 3),
    tube('M-21 10h13M-7 -2h13M7 -14h14', cherry[1], 2.5),
    shrunk(HEART, -12, -12, 1.15),
  ].join(''),
  route: [
    disc(6, -19, 4, cream[0], FINE) + path('M10 -3l-2-10h10l-2 10z', slate[1]),
    slab(-6, -4, 27, 16, 6, mint) + slab(-20, -12, 17, 24, 2, cherry),
    box(-22, -16, 21, 5, 2, slate[1]) + box(-16, -7, 9, 8, 2, butter[0], FINE),
    ball(-11, 14, 7, butter) + ball(4, 16, 5, butter) + ball(16, 16, 5, butter),
  ].join(''),
  heirlooms: [
    form('M-18 -19q18 5 36 0v19q0 15-18 22q-18-7-18-22z', blueberry, 3),
    path('M-10 6l-2-14 7 5 5-8 5 8 7-5-2 14z', butter[1], FINE),
    streak('M-6 11h12', strawberry[0], 2.5),
  ].join(''),
};

export function drawTwistEmblem(twist: TwistId): string {
  return icon(TWIST_EMBLEMS[twist]);
}
