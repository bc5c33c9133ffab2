import { donutBoxes, herbPot } from '../../cafe/clutter';
import { bookcase, cat, rug } from '../../cafe/furniture';
import { placed } from '../../drawing';
import { FINE, form, mirrored, shrunk, slab, tube } from '../../forms';
import { PANTRY } from '../../kitchen/furnishings';
import { clockFace } from '../../kitchen/trinkets';
import { PAINT } from '../../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat } from '../../shapes';
import {
  CLOUD,
  curtains,
  floorboards,
  glow,
  land,
  panelling,
  shelf,
  tree,
  wash,
  windowOn,
  type Backdrop,
} from './scenery';

const { apricot, butter, cream, dough, leaf, plum, sky, strawberry, wood } = PAINT;

function carton(width: number, height: number): string {
  return (
    slab(-width / 2, -height, width, height, 3, dough) +
    box(-7, -height, 14, height * 0.4, 0, cream[1], FINE) +
    path(`M${12 - width / 2} -8v-14m-4 4l4-4 4 4`, 'none', FINE)
  );
}

export function home(): Backdrop {
  const view =
    wash(0, 220, sky[1], sky[0], butter[0]) +
    shrunk(CLOUD, 450, 92, 0.6) +
    land('M0 170H360q80-36 140-6t120-8H960', leaf[0]) +
    shrunk(tree(), 530, 206, 0.6);
  const sprigs = repeat(96, (index) =>
    shrunk(
      mirrored(oval(4, 0, 2.5, 5, '#b5d9c0', `${FLAT} transform="rotate(25)"`)),
      (index % 16) * 62 + (Math.floor(index / 16) % 2) * 31,
      Math.floor(index / 16) * 44 + 20,
    ),
  );
  const armchair = [
    groundShadow(0, 0, 76) + mirrored(box(38, -14, 11, 14, 3, wood[2])),
    form('M-48 -50v-56q0-26 48-26t48 26v56z', plum, 7) + mirrored(disc(18, -104, 2.5, plum[2], FLAT)),
    shrunk(slab(-22, -20, 44, 40, 10, butter), -8, -74, 1, -10),
    slab(-50, -56, 100, 22, 9, plum) +
      slab(-54, -36, 108, 24, 6, plum) +
      mirrored(slab(42, -76, 26, 64, 12, plum)),
  ].join('');
  const lamp =
    oval(0, -3, 22, 6, wood[2]) + tube('M0 -4v-170', wood[1], 4) + form('M-22 -216h44l16 48h-76z', butter);
  const openCarton =
    shrunk(PANTRY[5] ?? '', -12, -46) +
    shrunk(herbPot, 22, -48, 1.2) +
    mirrored(path('M44 -58l24-18-8-8-26 26z', dough[0])) +
    carton(88, 58);
  const picture = (paint: string) =>
    slab(-30, -38, 60, 76, 3, wood) +
    box(-22, -30, 44, 60, 1, paint, FINE) +
    path('M-22 30v-16q12-20 24-4q10-12 20 0v20z', leaf[1], FINE) +
    disc(8, -12, 7, butter[1], FLAT);
  return {
    haze: '#fff0dc48',
    shapes: [
      wash(0, 330, '#dff0dc', '#d2e8d2') + sprigs,
      panelling(262, 68, cream),
      floorboards(330, '#dfae7a', '#c8935e'),
      windowOn(view + tube('M480 40v160M380 116h200', cream[1], 4), 200, 44, 150) +
        curtains(210, 30, 190, apricot),
      shrunk(picture(sky[1]), 190, 110) + shrunk(picture(strawberry[0]), 100, 130, 0.7, -4),
      shelf(780, 130, [shrunk(clockFace(wood), 0, -17), herbPot, ...PANTRY.slice(5, 6)]),
      placed(bookcase, 90, 346, { scale: 1.4 }),
      shrunk(rug(210, 36), 470, 378),
      shrunk(lamp, 310, 346),
      placed(armchair, 400, 376, { scale: 1.1 }),
      shrunk(carton(104, 72), 612, 366) +
        shrunk(carton(76, 52), 618, 294, 1, -2) +
        shrunk(cat, 616, 243, 0.8),
      shrunk(openCarton, 530, 398),
      shrunk(carton(110, 80), 850, 362) + shrunk(carton(80, 60), 842, 282) + shrunk(donutBoxes, 740, 372),
      shrunk(carton(84, 56), 214, 372),
    ],
    lights: [glow(310, 164, 130)],
  };
}
