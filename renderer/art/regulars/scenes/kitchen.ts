import { placed } from '../../drawing';
import { shrunk, tube } from '../../forms';
import {
  cat as bakeryCat,
  churns,
  dresser,
  pans,
  PANTRY,
  rollingPin,
  sacks,
  worktable,
} from '../../kitchen/furnishings';
import { oven } from '../../kitchen/oven';
import { clockFace } from '../../kitchen/trinkets';
import { PAINT } from '../../palette';
import { repeat, streak } from '../../shapes';
import {
  CRESCENT,
  curtains,
  floorboards,
  glow,
  land,
  nightSky,
  rail,
  shelf,
  stripedWall,
  windowOn,
  type Backdrop,
} from './scenery';

const { cream, mint, strawberry, wood } = PAINT;

export function kitchen(): Backdrop {
  const tiles = repeat(
    5,
    (row) =>
      `M0 ${210 + row * 26}h960${repeat(19, (tile) => `M${tile * 52 + (row % 2) * 26} ${210 + row * 26}v26`)}`,
  );
  const view =
    nightSky() + shrunk(CRESCENT, 520, 74, 0.8) + land('M0 170H340q70-40 140-8t140-14H960', '#2f3a6e');
  return {
    haze: '#33267a',
    lamplit: true,
    shapes: [
      stripedWall('#ffe9cf', '#ffdfbf'),
      rail(206, 130, mint[0]) + streak(tiles, mint[1], 1.5) + rail(200, 9, cream[0]),
      floorboards(336, '#ecc088', '#d9a66c'),
      shrunk(
        windowOn(view + tube('M480 36v130M400 104h160', cream[1], 4), 160, 40, 124) +
          curtains(190, 28, 140, strawberry),
        -80,
        0,
      ),
      rail(-4, 18, wood[2]),
      shelf(140, 84, PANTRY.slice(0, 5)) + shelf(140, 164, PANTRY.slice(5, 10)),
      placed(pans(), 820, 60, { scale: 1.4 }),
      shrunk(clockFace(wood, 'M0 -10v10l6 3.5'), 590, 64, 1.7),
      placed(dresser(), 110, 352, { scale: 1.3 }),
      placed(sacks(), 770, 362, { scale: 1.3 }) + placed(churns(), 900, 366, { scale: 1.2 }),
      placed(oven(0, 18, 0), 590, 352, { scale: 1.3 }),
      placed(worktable() + shrunk(rollingPin(), 0, -65, 0.7) + bakeryCat(0), 390, 388, { scale: 1.35 }),
    ],
    lights: [glow(590, 246, 130, '#ffc15e'), glow(590, 330, 60, '#ff9a4a')],
  };
}
