import type { PrivilegeId } from '../../../../shared/branches/content/privileges';
import { donut, lyingDonut } from '../../donut';
import { ball, FINE, form, mirrored, shrunk, slab, starOutline, tube, twinkle } from '../../forms';
import { icon } from '../../kitchen/icon';
import { flame, hand, HEART, mug, STAR } from '../../kitchen/trinkets';
import { PAINT, type Paint } from '../../palette';
import { box, disc, FLAT, oval, path, repeat, streak } from '../../shapes';
import { TWIST_EMBLEMS } from '../twist-emblems';

const {
  apricot,
  blueberry,
  butter,
  cherry,
  chocolate,
  cream,
  dough,
  mint,
  plum,
  sky,
  slate,
  steel,
  strawberry,
  wood,
} = PAINT;

const tyre = (x: number) => disc(x, 14, 5.5, slate[2]) + disc(x, 14, 1.8, steel[0], FLAT);
const spoon = (paint: Paint) =>
  tube('M0 -4v25', paint[1], 2.5) + oval(0, -12, 6.5, 9, paint[1]) + oval(-1, -13, 2.5, 4.5, paint[0], FLAT);
const ticket = (paint: Paint) =>
  path('M-19 -10h38v6a4 4 0 0 0 0 8v6h-38v-6a4 4 0 0 0 0-8z', paint[1]) +
  path('M9 -7v14', 'none', `${FINE} stroke-dasharray="1 3.5"`) +
  shrunk(STAR, -4, 0, 0.7);
const boot = (paint: Paint) =>
  form('M-8 -19h14v23q13 2 13 11v3h-27z', paint, 3) +
  box(-9, 16, 29, 5, 2, slate[1], FINE) +
  box(-10, -21, 18, 6, 2, cream[0], FINE);
const note = (x: number, y: number, paint: Paint) => box(x, y, 9, 10, 1, paint[0], 'stroke-width="1.2"');

// prettier-ignore
const PRIVILEGE_ART: Record<PrivilegeId, string> = {
  'packed-bag': tube('M-8 -8q0-11 8-11t8 11', wood[2], 2.5) + form('M-16 -9h32q8 16 4 28h-40q-4-12 4-28z', strawberry, 3) + streak('M-10 -7v24M10 -7v24', wood[2], 3) + box(-4, -11, 8, 9, 2, butter[1], FINE),
  'usual-order': shrunk(mug(mint), 1, 0) + shrunk(HEART, -2, 9, 0.75),
  'leaving-date': slab(-18, -16, 36, 37, 4, cream) + box(-18, -16, 36, 10, 4, cherry[1]) + tube('M-9 -20v6M9 -20v6', steel[1], 1.5) + repeat(6, (day) => disc((day % 3) * 10 - 10, day < 3 ? 2 : 12, 1.7, slate[1], FLAT)) + disc(9, 11, 6, 'none', `stroke="${cherry[1]}"`),
  'souvenir-shelf': mirrored(path('M9 13h8v9z', wood[2])) + ball(-9, -7, 11, sky) + twinkle(-8, -6, 5) + box(-17, 2, 16, 6, 2, plum[1], FINE) + path('M6 8l3-20h7l3 20z', cream[0], FINE) + path('M7 -12l5.5-8 5.5 8zM7.5 -3h10l.8 5h-11.6z', cherry[1], FINE) + slab(-22, 8, 44, 7, 3, wood),
  'steamer-trunk': form('M-22 18v-22q0-13 12-13h20q12 0 12 13v22z', blueberry, 3) + streak('M-13 -15v31M13 -15v31', butter[1], 3.5) + path('M-22 -2h44') + box(-4, -5, 8, 10, 2, butter[1], FINE),
  'removal-van': path('M7 -7h9l6 10v11h-15z', cherry[1]) + path('M11 -3h4l3 6h-7z', sky[0], FINE) + slab(-22, -16, 30, 30, 3, cream) + shrunk(donut({ topping: 'none' }), -7, -3, 0.45) + tyre(-12) + tyre(13),
  'opening-day': [-14, -1].map((y, row) => [cherry, butter, mint, blueberry, strawberry, apricot].slice(row * 3, row * 3 + 3).map((paint, flag) => path(`M${flag * 14 - 20} ${y + row * 4 - (flag === 1 ? 0 : 3)}h12l-6 15z`, paint[1], FINE)).join('') + path(`M-22 ${y + row * 4 - 4}q22 8 44 0`, 'none', FINE)).join(''),
  'warm-bricks': shrunk(flame(), 0, -10, 0.62) + slab(-11, 0, 22, 10, 2, cherry) + slab(-22, 10, 22, 10, 2, cherry) + slab(0, 10, 22, 10, 2, apricot),
  'long-service': mirrored(tube('M11 -14q12-1 8 8q-3 5-10 6', butter[1], 2)) + tube('M0 4v10', butter[2], 4) + form('M-13 -20h26q1 25-13 26q-14-1-13-26z', butter, 3) + slab(-12, 13, 24, 8, 2, chocolate) + shrunk(HEART, 0, -9, 0.6),
  'night-shift': ball(0, 0, 21, blueberry) + path('M1 -14a14 14 0 1 0 13 19a12 12 0 0 1-13-19z', butter[1], FINE) + twinkle(9, -6, 5),
  'star-turn': form(starOutline(5, 22, 11), butter, 3) + disc(-4, -1, 1.4, chocolate[2], FLAT) + disc(4, -1, 1.4, chocolate[2], FLAT) + path('M-4 4q4 4 8 0', 'none', FINE) + twinkle(17, -16, 5, strawberry[1], FINE),
  'fair-shares': shrunk(spoon(steel), -15, 0, 0.9) + shrunk(spoon(butter), 0, 0, 0.9) + shrunk(spoon(mint), 15, 0, 0.9),
  'second-shelf': slab(-18, -21, 36, 42, 8, cherry) + box(-13, -15, 26, 13, 3, butter[0], FINE) + box(-13, 3, 26, 13, 3, chocolate[1], FINE) + shrunk(lyingDonut(), 0, -8, 0.45) + shrunk(flame(), 0, 9, 0.28),
  'old-hands': hand(dough) + shrunk(STAR, 1, 9, 0.8),
  'spare-tray': shrunk(lyingDonut({ icing: mint }), -9, 3, 0.58) + shrunk(lyingDonut(), 9, 3, 0.58) + slab(-22, 8, 44, 8, 4, steel) + streak('M-10 -9q-4-5 0-10M0 -9q-4-5 0-10M10 -9q-4-5 0-10', steel[2], 2),
  'evening-school': slab(-20, -6, 40, 26, 3, cream) + path('M-19 -4l19 14 19-14', 'none', FINE) + disc(0, 10, 3.5, cherry[1], FINE) + path('M-9 -12v7q9 5 18 0v-7z', slate[2]) + path('M-18 -14l18-7 18 7-18 7z', slate[1]) + streak('M0 -14l14 3v8', butter[1], 1.8),
  'second-look': box(-19, -18, 38, 37, 3, sky[0]) + shrunk(donut(), 0, 5, 0.48) + mirrored(path('M1 -18h18v37h-6q1-12 2-16q-12-6-14-21z', plum[1], FINE)) + tube('M-21 -19h42', butter[1], 1.5),
  'long-board': tube('M-15 10v11M15 10v11', wood[2], 2) + slab(-22, -18, 44, 32, 3, wood) + [sky, cream, butter, strawberry, mint, cream].map((paint, index) => note((index % 3) * 12.5 - 17, index < 3 ? -13 : -1, paint)).join(''),
  'third-berth': tube('M0 -11v30M-9 -5h18M-16 6q2 13 16 13t16-13', blueberry[1], 3.5) + disc(0, -16, 5, cream[0]) + mirrored(path('M11 9l6-9 5 10z', blueberry[1], FINE)),
  'draught-snake': tube('M-18 15h24q12-1 11-8t-12-6h-12q-9-1-8-8t14-6', mint[1], 7) + path('M-18 15h24q12-1 11-8t-12-6h-12q-9-1-8-8t14-6', 'none', `stroke="${strawberry[1]}" stroke-width="7" stroke-dasharray="4 7" stroke-linecap="butt"`) + streak('M12 -13h7l3-2m-3 2l3 2', cherry[1], 1.6) + oval(5, -14, 9, 6.5, mint[1]) + disc(6, -16, 1.5, chocolate[2], FLAT),
  'boot-room': shrunk(boot(cherry), -10, -2, 0.85) + shrunk(boot(butter), 3, 2, 0.9),
  express: streak('M-23 -8h8M-24 1h7M-23 10h8', sky[2], 2.5) + shrunk(TWIST_EMBLEMS.route, 4, 0, 0.82, -6),
  excursions: shrunk(ticket(mint), -1, -7, 1, -18) + shrunk(ticket(strawberry), 1, 8, 1, 6),
  'wider-gallery': slab(-18, -21, 36, 42, 3, butter) + box(-12, -15, 24, 30, 1, plum[2], FINE) + path('M-9 15q0-11 9-11t9 11z', cherry[1], FINE) + disc(0, -2, 6, apricot[0], FINE) + path('M-6 -6l-1-7 4 3 3-4 3 4 4-3-1 7z', butter[1], 'stroke-width="1"'),
  'family-silver': tube('M11 -3c14-4 12 15 0 14M-11 8q-7-1-9-12', steel[1], 2.5) + form('M-9 -8h18q12 20 0 26h-18q-12-6 0-26z', steel, 3) + path('M-9 -8q9-11 18 0z', steel[0]) + disc(0, -16, 2.5, butter[1], FINE) + twinkle(16, -16, 6, sky[1], FINE),
};

export function drawPrivilege(id: PrivilegeId): string {
  return icon(PRIVILEGE_ART[id]);
}
