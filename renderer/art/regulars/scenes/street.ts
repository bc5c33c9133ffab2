import { bunting } from '../../cafe/furniture';
import { lyingDonut } from '../../donut';
import { FINE, form, mirrored, shrunk, slab } from '../../forms';
import { cat, churns } from '../../kitchen/furnishings';
import { PAINT } from '../../palette';
import { box, disc, FLAT, path, repeat, streak } from '../../shapes';
import { BIRD, CLOUD, donutSign, glow, house, lampPost, pane, rail, wash, type Backdrop } from './scenery';

const { apricot, blueberry, butter, cherry, chocolate, cream, mint, plum, sky, slate, strawberry } = PAINT;

function shopFront(): string {
  const awning = repeat(11, (stripe) =>
    path(
      `M${stripe * 28 - 154} -178h28l${stripe * 1.6 - 7.2} 38q-15 18-29.6 0z`,
      stripe % 2 ? cream[0] : strawberry[1],
      FINE,
    ),
  );
  const icings = [strawberry, chocolate, mint, butter, blueberry];
  const display = (y: number, first: number) =>
    repeat(4, (index) =>
      shrunk(
        lyingDonut({ icing: icings[(index + first) % icings.length] ?? strawberry }),
        index * 38 - 108,
        y - 9,
        0.75,
      ),
    ) + box(-130, y, 158, 4, 2, cream[0], FINE);
  return [
    box(84, -336, 26, 50, 2, cherry[0]),
    slab(-150, -272, 300, 272, 0, cream),
    form('M-166 -268l30-44h272l30 44z', [cherry[0], '#d9695a', cherry[2]]) +
      streak('M-146 -290h292', cherry[2], 1.5),
    mirrored(pane(76, -250, 44, 52, plum[0]) + slab(70, -200, 56, 10, 3, mint)),
    slab(-150, -180, 300, 180, 0, mint),
    box(-132, -140, 162, 104, 4, butter[0]) +
      display(-88, 0) +
      display(-50, 2) +
      slab(-138, -37, 174, 9, 3, cream),
    slab(56, -140, 72, 140, 4, cherry) +
      pane(68, -122, 48, 58, butter[0]) +
      box(68, -46, 48, 34, 3, cherry[2], FINE) +
      disc(120, -55, 3.5, butter[1], FINE),
    awning,
    donutSign(0, -226, 1.9),
  ].join('');
}

export function street(): Backdrop {
  const neighbours = [
    [50, sky, 190],
    [162, butter, 240],
    [274, strawberry, 186],
    [686, plum, 186],
    [798, apricot, 236],
    [910, mint, 190],
  ] as const;
  return {
    haze: '#ffdfd050',
    shapes: [
      wash(0, 250, '#aab4ee', '#f7c1d6', '#ffe2a8'),
      disc(700, 96, 60, '#fff3c470', FLAT) + disc(700, 96, 38, butter[0], FLAT),
      shrunk(CLOUD, 70, 60, 0.9) +
        shrunk(CLOUD, 880, 50, 0.8) +
        shrunk(BIRD, 270, 44) +
        shrunk(BIRD, 298, 30, 0.7),
      neighbours
        .map(([x, wall, height], index) =>
          shrunk(house(wall, index % 2 ? slate : blueberry, height, index % 3 ? plum[0] : butter[0]), x, 344),
        )
        .join(''),
      shrunk(shopFront(), 480, 344),
      rail(344, 30, '#ead9c8') + rail(374, 60, '#c7b2b4'),
      repeat(66, (stone) =>
        box(
          (stone % 22) * 46 - (Math.floor(stone / 22) % 2) * 23,
          380 + Math.floor(stone / 22) * 15,
          38,
          10,
          5,
          '#d8c6c4',
          FLAT,
        ),
      ),
      shrunk(bunting(2), 34, 168) + shrunk(bunting(2), 630, 168),
      shrunk(lampPost(butter[0]), 300, 364) +
        shrunk(churns(), 664, 362, 0.75) +
        shrunk(cat(0), 440, 362, 0.8),
    ],
    lights: [glow(430, 262, 140), glow(300, 194, 60), glow(700, 96, 150)],
  };
}
