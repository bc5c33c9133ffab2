import { placed } from '../../drawing';
import { FINE, tube } from '../../forms';
import { INK, PAINT, type Paint } from '../../palette';
import { box, disc, path, repeat, streak } from '../../shapes';
import { LIT, arch, awning, band, boards, door, panel, porthole, rollerDoor, sash } from '../fittings';
import { onWall, through, upright } from '../projection';
import { bush, crate, donutSign, fence, flowers, smoke, wheel } from '../props';
import { gabled } from '../roofs';
import { block, drum, face, prism } from '../solids';

/** Basic: cream plaster, timber and a coat of paint that differs from door to door. */

const { butter, cherry, chocolate, cream, dough, mint, sky, slate, steel, strawberry, wood } = PAINT;

const sail =
  tube('M0 0V-40', wood[1], 1.5) +
  box(1, -40, 12, 28, 1, cream[0]) +
  streak('M2 -33h10M2 -26h10M2 -19h10', cherry[1], 2);

export const BASIC = {
  garage: (coat: Paint) => [
    gabled([-2, -3, 0], [40, 38, 25], cream, {
      end: 'left',
      rise: 11,
      roof: coat,
      left: rollerDoor(0, 28, 19, sky) + placed(donutSign(4.5), 0, -26.5),
      right: band(38, 1, 4, dough[2]) + sash(-6, 8) + sash(8, 8),
    }),
    drum([23, 10, 0], 6, 4, slate),
    drum([23, 10, 4], 6, 4, slate),
    upright([23, 10, 8], streak('M-1.5 0h3', INK, 3)),
  ],
  van: (coat: Paint) => [
    block([-8, 0, 6], [34, 25, 29], cream, {
      left: band(34, 1, 7, coat[1]) + panel(0, 11, 22, 12, LIT) + awning(0, 27, 5, coat, 5.5),
    }),
    prism(
      [0, 0, 6],
      'left',
      [
        [9, 0],
        [9, 24],
        [18, 24],
        [23, 13],
        [28, 11],
        [28, 0],
      ],
      25,
      coat,
    ),
    face(sky[0], [18.5, 10, 29], [18.5, -10, 29], [22.5, -10, 20], [22.5, 10, 20]),
    onWall(
      'left',
      [0, 12.5, 0],
      path('M12 -19v-8h4.5l3.5 8Z', sky[1], FINE),
      wheel(-14, 6.5),
      wheel(17, 6.5),
    ),
    onWall('right', [28, 0, 6], porthole(-7.5, 6, 2.6), porthole(7.5, 6, 2.6), panel(0, -1, 26, 3, steel[0])),
    onWall('left', [-8, 0, 47], donutSign(12)),
  ],
  office: (coat: Paint) => [
    block([0, -2, 0], [38, 34, 44], cream, {
      left:
        band(38, 22, 2.5, wood[1]) +
        door(-8, chocolate) +
        panel(8, 5, 13, 10, LIT) +
        awning(8, 19, 3, coat) +
        sash(-9, 28) +
        sash(9, 28),
      right: band(34, 22, 2.5, wood[2]) + sash(-8, 28) + sash(8, 28) + sash(-8, 7) + sash(8, 7),
    }),
    block([0, -2, 44], [43, 39, 4], coat, { roof: coat }),
    block([-5, -7, 48], [12, 12, 7], cream),
    bush([24, -14, 0]),
  ],
  house: (coat: Paint) => [
    gabled([-1, -4, 0], [42, 32, 24], cream, {
      end: 'right',
      rise: 23,
      roof: coat,
      left: sash(-12, 7) + door(1, mint, 9) + sash(13, 7, 8),
      right: sash(-7, 7) + sash(7, 7) + porthole(0, 30, 4.5),
    }),
    block([-11, 2, 41], [7, 7, 16], wood),
    smoke([-11, 2, 59]),
    fence('left', [-24, 25, 0], 4),
    flowers([12, 22, 0]),
    bush([22, 18, 0]),
  ],
  'market-stall': (coat: Paint) => [
    tube(through([-19, 13, 0], [-19, 13, 32]) + through([19, -14, 0], [19, -14, 40]), wood[1], 2),
    block([0, 4, 0], [38, 20, 12], wood, { left: boards(5, 38, 12, wood[2]) }),
    ...[strawberry, chocolate, mint].map((icing, index) =>
      upright([index * 11 - 11, 9, 16], donutSign(5.5, icing)),
    ),
    tube(through([19, 13, 0], [19, 13, 34]), wood[1], 2),
    repeat(6, (stripe) => {
      const x = stripe * 7.5 - 22.5;
      return face(
        stripe % 2 ? cream[0] : coat[1],
        [x, 14, 39],
        [x + 7.5, 14, 39],
        [x + 7.5, -18, 46],
        [x, -18, 46],
      );
    }),
    onWall('left', [0, 14, 0], awning(0, 39, 6, coat, 7.5)),
    crate([-14, 23, 0], 8),
    upright([-14, 23, 9], disc(-2, 0, 2.6, cherry[1], FINE) + disc(2.5, 0, 2.6, butter[1], FINE)),
  ],
  windmill: () => [
    drum([0, 0, 0], 26, 8, wood, 25),
    drum([0, 0, 8], 23, 46, cream, 16),
    drum([0, 0, 54], 20, 24, cherry, 0),
    upright([14, 14, -1], door(0, chocolate, 11, 18) + arch(9, 30, 6, 9)),
    upright(
      [4, 14, 62],
      repeat(4, (index) => placed(sail, 0, 0, { turn: 38 + index * 90 })) + disc(0, 0, 4.5, chocolate[1]),
    ),
  ],
};
