import { FINE, form, mirrored, shrunk, slab } from '../../forms';
import { PAINT, type Paint } from '../../palette';
import { disc, FLAT, path, repeat, streak } from '../../shapes';
import { BIRD, CLOUD, donutSign, land, strew, tree, wash, type Backdrop } from './scenery';

const { blueberry, butter, cherry, cream, dough, leaf, plum, sky, strawberry, wood } = PAINT;

export function castle(): Backdrop {
  const stone: Paint = ['#fff6ec', '#f1e0d4', '#d9c0bc'];
  const slit = (y: number) => path(`M-7 ${y}v-18q7-12 14 0v18z`, butter[0], FINE);
  const tower = (height: number, roof: Paint) =>
    [
      slab(-28, -height, 56, height, 0, stone) +
        slit(48 - height) +
        streak(`M-20 ${70 - height}h12M4 ${82 - height}h12M-14 ${104 - height}h12`, stone[2], 3),
      path(`M0 ${-height - 66}v-24`) + path(`M0 ${-height - 90}q14 0 28 7q-14 7-28 7z`, butter[1], FINE),
      shrunk(
        form('M-36 0q26-30 36-70q10 40 36 70q-9 12-18 2q-9 14-18 2q-9 12-18-2q-9 10-18-2z', roof, 6),
        0,
        -height,
      ),
    ].join('');
  const wall = form(`M-130 0v-112${repeat(6, () => 'h20v12h20v-12')}h20v112z`, stone, 5);
  const banner =
    path('M-13 0h26v46l-13-10-13 10z', cherry[1], FINE) +
    disc(0, 17, 6, 'none', `stroke="${butter[1]}" stroke-width="4"`);
  const keep = [
    shrunk(tower(176, blueberry), -66, 0, 0.95) +
      shrunk(tower(176, blueberry), 66, 0, 0.95) +
      shrunk(tower(186, strawberry), 0, 0, 1.08),
    wall + mirrored(shrunk(banner, 72, -86)),
    shrunk(tower(136, strawberry), -138, 0) + shrunk(tower(136, strawberry), 138, 0),
    path('M-38 0v-46c0-50 76-50 76 0v46z', stone[2]) +
      path('M-29 0v-45c0-39 58-39 58 0v45z', wood[1]) +
      path('M0 -74v74M-15 -70v70M15 -70v70', 'none', FINE),
    donutSign(0, -104, 0.9),
  ].join('');
  return {
    haze: '#fff0e440',
    shapes: [
      wash(0, 300, '#b9c3f7', '#f5d3e6', '#ffeab8'),
      shrunk(CLOUD, 230, 84, 1.3) +
        shrunk(CLOUD, 740, 70, 1.1) +
        shrunk(CLOUD, 900, 140, 0.7) +
        shrunk(BIRD, 650, 110) +
        shrunk(BIRD, 676, 92, 0.7),
      land('M0 210q110-70 250 0t380 10t330-30', plum[0]) + land('M0 270q180-60 400-6t560-16', '#bcdcae'),
      land('M0 320q480-50 960 0', leaf[0]),
      shrunk(keep, 480, 314),
      wash(330, 44, sky[2], sky[1]) + strew(16, 342, 20, (x, y) => streak(`M${x} ${y}h26`, '#ffffffb0', 2)),
      land('M0 366q240 14 480 2t480 0', '#a9d47e'),
      path('M440 380h80l50 40h-180z', dough[0], FLAT),
      path('M451 314h58l16 68h-90z', wood[0]) +
        streak('M448 330h64M444 346h72M440 364h80', wood[2], 1.5) +
        path('M446 262l-10 114M514 262l10 114', 'none', `${FINE} stroke-dasharray="4 4"`),
      [
        [60, 1.2],
        [200, 0.85],
        [770, 0.9],
        [900, 1.25],
      ]
        .map(([x = 0, scale]) => shrunk(tree(), x, 324, scale))
        .join(''),
      strew(30, 386, 28, (x, y, index) =>
        Math.abs(x - 480) < 100 ? '' : disc(x, y, 3.5, index % 2 ? cream[0] : strawberry[1], FLAT),
      ),
    ],
  };
}
