import { herbPot } from '../../cafe/clutter';
import { placed } from '../../drawing';
import { FINE, form, mirrored, scallopOutline, shrunk, slab, tube } from '../../forms';
import { PAINT } from '../../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../../shapes';
import { BIRD, CLOUD, land, rail, strew, tree, wash, type Backdrop } from './scenery';

const { butter, cherry, chocolate, cream, dough, leaf, plum, sky, steel, strawberry, wood } = PAINT;

const BLOOMS = [strawberry[1], butter[1], '#8cc4f7', plum[1], cream[0], cherry[0]];

function bloom(x: number, y: number, index: number): string {
  return shrunk(
    path(scallopOutline(5, 6), BLOOMS[index % BLOOMS.length], 'stroke-width="1"') +
      disc(0, 0, 2.6, butter[0], FLAT),
    x,
    y,
  );
}

export function garden(): Backdrop {
  const bush = form('M-60 0q-16-30 10-40q6-28 34-20q20-18 40 2q30-2 30 24q20 12 6 34z', leaf, 7);
  const hollyhock = (index: number) =>
    streak('M0 0v-112', leaf[2], 3) +
    repeat(6, (flower) => bloom(flower % 2 ? 5 : -5, flower * 13 - 112, index));
  const arbour = [
    mirrored(
      tube('M88 0v-150q0-88-88-88M68 0v-150q0-68-68-68', cream[0], 4) +
        repeat(6, (rung) => tube(`M68 ${-20 - rung * 26}h20`, cream[0], 2)),
    ),
    repeat(15, (index) => {
      const [x, y] = [
        Math.round(Math.cos(index * 0.26 - 0.25) * 80),
        Math.round(-150 - Math.sin(index * 0.26 - 0.25) * 80),
      ];
      return (
        shrunk(path(scallopOutline(6, 13), leaf[1 + (index % 2)], FINE), x, y) +
        bloom(x + (index % 3) * 4 - 4, y - 2, index % 2 ? 0 : 5)
      );
    }),
    mirrored(slab(44, -78, 8, 78, 2, sky)) +
      slab(-58, -80, 116, 12, 4, sky) +
      slab(-58, -64, 116, 12, 4, sky) +
      slab(-62, -40, 124, 11, 4, sky),
  ].join('');
  const hive =
    mirrored(box(16, -22, 6, 22, 1, wood[2])) +
    repeat(4, (coil) => slab(coil * coil * 2 - 30, -39 - coil * 12, 60 - coil * coil * 4, 15, 7, butter)) +
    path('M-7 -25q7-18 14 0z', chocolate[1]) +
    slab(-36, -26, 72, 7, 2, wood);
  const wateringCan =
    tube('M-16 -30q-22 2-2 22M16 -10l22-22', steel[1], 3.5) +
    slab(-18, -36, 36, 36, 5, steel) +
    shrunk(oval(0, 0, 4, 8, steel[2]), 40, -34, 1, -45);
  const bee =
    oval(0, -6, 3, 4, '#fff', 'stroke-width="1"') +
    oval(0, 0, 6, 4, butter[1], 'stroke-width="1"') +
    path('M-1 -3v6M2 -3v6', 'none', FINE);
  return {
    haze: '#fffbe840',
    shapes: [
      wash(0, 260, sky[1], sky[0], cream[1]),
      shrunk(CLOUD, 300, 70) + shrunk(CLOUD, 660, 54, 0.8) + shrunk(BIRD, 590, 84, 0.8),
      land('M0 200q140-60 300-14t340-10t320 4', '#c6e3c0') + land('M0 236q240-50 480-10t480-16', leaf[0]),
      placed(tree(), 110, 296, { scale: 1.9 }) + placed(tree(strawberry), 850, 296, { scale: 1.8 }),
      rail(246, 8, cream[2]) +
        repeat(37, (post) => path(`M${post * 26 + 2} 300v-66l9-11 9 11v66z`, cream[0], FINE)),
      wash(296, 124, '#a9d47e', '#8fc46c'),
      path('M424 322h112q10 50 84 98h-280q74-48 84-98z', dough[0], FLAT) +
        oval(470, 366, 30, 7, cream[0], FLAT) +
        oval(496, 398, 40, 9, cream[0], FLAT),
      [40, 190, 320, 650, 780, 920]
        .map((x, index) =>
          shrunk(bush + bloom(-30, -26, index) + bloom(2, -44, index) + bloom(28, -22, index), x, 322),
        )
        .join(''),
      [346, 368, 592, 614]
        .map((x, index) => shrunk(hollyhock(index), x, 326, index % 3 ? 1.15 : 0.9))
        .join(''),
      shrunk(arbour, 480, 334),
      groundShadow(650, 376, 44) +
        shrunk(hive, 650, 376) +
        shrunk(bee, 628, 280) +
        shrunk(bee, 672, 266, 1, -20),
      shrunk(wateringCan, 340, 378) + shrunk(herbPot, 296, 372, 1.3),
      strew(44, 380, 34, (x, y, index) =>
        Math.abs(x - 480) < 150 ? '' : streak(`M${x} ${y}v14`, leaf[2], 2) + bloom(x, y, index),
      ),
    ],
  };
}
