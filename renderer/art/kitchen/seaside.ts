import type { PerkId } from '../../../shared/kitchen/content/perks';
import { donut } from '../donut';
import { drawing, placed } from '../drawing';
import { FINE, form, shrunk, tube } from '../forms';
import { fredStanding } from '../fred';
import { PAINT } from '../palette';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../shapes';
import { KEEPSAKE_ART } from './keepsakes';

const { apricot, butter, cherry, cream, dough, mint, sky, strawberry, wood } = PAINT;

const WIDTH = 880;
const HEIGHT = 170;
const SHORE = `M0 112${repeat(8, () => 'q28 9 55 0t55 0')}V${HEIGHT}H0z`;

const PARASOL = [
  tube('M0 0v-112', wood[0], 3),
  form('M-62 -92q8-44 62-44t62 44q-16-10-31 0q-16-10-31 0q-16-10-31 0q-16-10-31 0z', strawberry),
  path('M-31 -92q4-36 31-44q27 8 31 44q-16-10-31 0q-16-10-31 0z', cream[0]),
  path('M0 -136v44'),
  disc(0, -138, 4, butter[1]),
].join('');

const BOAT =
  path('M-18 0h36l-7 9h-22z', cherry[1], FINE) + path('M1 -3v-29l17 29zM-3 -3v-21l-12 21z', cream[0], FINE);
const CLOUD = path('M-34 0q-9-13 6-16q5-15 21-10q15-11 25 4q20 0 16 22z', cream[0], FLAT);
const GULL = path('M-9 0q5-6 9 1q4-7 9-1', 'none', FINE);

/** Where Fred goes when he retires. Each keepsake bought is set out on the sand, to either side of him in turn. */
export function drawSeaside(keepsakes: PerkId[], isRetired: boolean): string {
  const setOut = keepsakes.map((id, index) => {
    const place = Math.floor(index / 2);
    const x = WIDTH / 2 + (index % 2 ? -1 : 1) * (108 + place * 50);
    const y = place % 2 ? 122 : 138;
    return groundShadow(x + 2, y + 22, 20) + shrunk(KEEPSAKE_ART[id], x, y);
  });
  return drawing(
    WIDTH,
    HEIGHT,
    box(0, 0, WIDTH, 80, 0, sky[0], FLAT),
    box(0, 52, WIDTH, 28, 0, apricot[0], `${FLAT} opacity="0.4"`),
    disc(170, 66, 42, butter[0], FLAT) + disc(170, 66, 29, butter[1], FLAT),
    shrunk(CLOUD, 70, 40) + shrunk(CLOUD, 610, 36, 0.8) + shrunk(CLOUD, 810, 48, 1.1),
    shrunk(GULL, 262, 26) + shrunk(GULL, 288, 38, 0.8),
    box(-4, 72, WIDTH + 8, 60, 0, sky[2], FINE),
    repeat(14, (wave) => streak(`M${wave * 64 + 8} ${84 + (wave % 3) * 7}q7 4 14 0q7 4 14 0`, sky[0], 2)),
    shrunk(BOAT, 706, 76),
    path(SHORE, dough[0], `stroke="${cream[0]}" stroke-width="6"`),
    repeat(40, (grain) => oval(grain * 22 + 6, 128 + ((grain * 17) % 38), 2, 1, dough[2], FLAT)),
    path('M392 140h104l14 24h-132z', mint[1]),
    placed(PARASOL, 384, 150, { turn: 8 }),
    groundShadow(450, 155, 32),
    shrunk(fredStanding('happy', 0, undefined, isRetired), 448, 156, 0.72),
    shrunk(donut(), 496, 140, 0.85, 20),
    ...setOut,
  );
}
