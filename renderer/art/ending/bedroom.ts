import type { Mood } from '../../../shared/regulars/content/story';
import { curledCat, rug } from '../cafe/furniture';
import { placed } from '../drawing';
import { ball, FINE, form, mirrored, shrunk, slab, tube } from '../forms';
import { clockFace } from '../kitchen/trinkets';
import { PAINT, type Paint } from '../palette';
import {
  BIRD,
  CLOUD,
  CRESCENT,
  curtains,
  floorboards,
  glow,
  land,
  nightSky,
  stripedWall,
  wash,
  windowOn,
  type Backdrop,
} from '../regulars/scenes/scenery';
import { fred } from '../regulars/sitters/fred';
import { box, disc, FLAT, groundShadow, oval, path, repeat, streak } from '../shapes';
import { drawLayer } from './layer';
import { restedHead } from './retired-fred';
import { PRESENTS } from './presents';
import { mug } from './window';

const { apricot, blueberry, butter, cherry, cream, leaf, mint, plum, sky, strawberry, wood } = PAINT;

export type Hour = 'night' | 'morning';

const VIEWS: Record<Hour, () => string> = {
  night: () =>
    nightSky() + shrunk(CRESCENT, 510, 78, 0.9) + land('M0 160H380q60-30 110-6t110-12H960', '#2f3a6e'),
  morning: () =>
    wash(0, 190, '#5aa5d6', sky[1]) +
    disc(520, 70, 34, '#fff3c470', FLAT) +
    disc(520, 70, 21, butter[0], FLAT) +
    shrunk(CLOUD, 440, 110, 0.55) +
    shrunk(BIRD, 446, 62, 0.8) +
    land('M0 160H380q60-30 110-6t110-12H960', leaf[0]),
};
const HANDS: Record<Hour, string> = { night: 'M0 -10v10l6 3.5', morning: 'M0 -10v10l-3.5-6' };

const bedpost = (x: number, top: number) =>
  slab(x - 9, top, 18, 392 - top, 4, wood) + ball(x, top - 8, 14, wood);

/** The room over the shop, with the presents put where they will do most good. */
export function bedroom(hour: Hour): Backdrop {
  const rafter = path('M330 -10H490V150z', wood[2]) + tube('M320 -10L492 162', wood[1], 14);
  const nightstand =
    groundShadow(0, 0, 62) +
    mirrored(slab(32, -40, 11, 40, 3, wood)) +
    slab(-48, -84, 96, 48, 4, wood) +
    disc(0, -58, 4, butter[1]) +
    slab(-56, -93, 112, 11, 4, wood);
  const slipper = form('M-24 0q-2-8 14-8q8-14 26-6q10 6 8 14z', cherry, 3) + ball(12, -15, 4.5, cream);
  return {
    haze: '#fff3df20',
    shapes: [
      stripedWall('#e6ecff', '#d9e1fb'),
      floorboards(340, '#ecc088', '#d9a66c'),
      shrunk(
        windowOn(VIEWS[hour]() + tube('M480 36v130M400 104h160', cream[1], 4), 160, 40, 124) +
          curtains(196, 28, 150, butter),
        90,
        0,
      ),
      shrunk(mirrored(rafter), 480, 0),
      shrunk(PRESENTS.painter, 316, 104, 1.05, -2),
      shrunk(PRESENTS.gardener, 528, 169, 0.52),
      shrunk(clockFace(wood, HANDS[hour]), 780, 104, 2.5),
      shrunk(PRESENTS.banker, 140, 196, 0.7, 4) + disc(144, 141, 3, cherry[1], FINE),
      shrunk(rug(330, 30), 480, 390),
      shrunk(nightstand, 128, 384) +
        shrunk(PRESENTS.child, 102, 292, 0.52) +
        (hour === 'morning' ? shrunk(mug(mint), 154, 292, 0.75) : ''),
      shrunk(nightstand, 872, 384) +
        shrunk(PRESENTS.captain, 848, 292, 0.55) +
        shrunk(PRESENTS.constable, 898, 292, 0.55),
      bedpost(214, 176) + bedpost(706, 290),
      slab(220, 296, 480, 40, 14, cream) + slab(216, 330, 488, 26, 4, wood),
      shrunk(slipper, 400, 402) + shrunk(slipper, 452, 408),
    ],
  };
}

/** Its ankle is under the foot of the quilt. */
export function drawFoot(): string {
  const toes = repeat(4, (toe) => disc(54 + toe * 7, -68 + toe * 9, 8.5 - toe, fred.skin[1]));
  return drawLayer(
    shrunk(
      form('M-70 -14h92q6-30 12-52q22-8 26 6q12 20 14 34q-6 40-30 44H-70z', fred.skin, 5) +
        toes +
        oval(40, -72, 11, 13, fred.skin[1]) +
        slab(-70, -20, 78, 42, 4, blueberry) +
        streak('M-50 -17v35M-30 -17v35M-10 -17v35', cream[0], 6),
      690,
      276,
    ),
  );
}

function quilt(): string {
  const outline = 'M338 262q40-44 110-50q80-6 130 30q50 14 92-4q26-6 28 24v84q-180 26-368 0q-10-50 8-84z';
  const patches: Paint[] = [strawberry, butter, mint, cream, plum, sky, apricot];
  const patchwork = repeat(36, (patch) => {
    const [column, row] = [patch % 9, Math.floor(patch / 9)];
    const [light, base] = patches[(column + row * 3) % patches.length] ?? cream;
    const [x, y] = [312 + column * 46, 192 + row * 44];
    return (
      box(x, y, 46, 44, 0, base, `${FINE} stroke-dasharray="4 4"`) +
      disc(x + 23, y + 22, 8, 'none', `stroke="${light}" stroke-width="6"`)
    );
  });
  return [
    `<clipPath id="quilt">${path(outline)}</clipPath><g clip-path="url(#quilt)">`,
    `<g transform="rotate(-3 500 280)">${patchwork}</g>${path('M320 330q200 26 390-6v50H320z', '#4a2c2022', FLAT)}</g>`,
    path(outline),
    form('M326 268q20-34 62-52l16 14q-44 30-44 122l-32-4q-10-48-2-80z', cream, 5),
  ].join('');
}

/** Fred, as in Pip's instructions. */
export function drawSleeper(mood: Mood | 'asleep'): string {
  const isAsleep = mood === 'asleep';
  return drawLayer(
    placed(PRESENTS.bear, 278, 312, { scale: 1.45, turn: 14 }),
    form('M290 300q0-46 60-56l60 10v60z', blueberry) + streak('M312 268v34M332 256v46', cream[0], 6),
    `<g stroke-width="3">${shrunk(`<g transform="scale(-1 1)">${restedHead(mood)}</g>`, isAsleep ? 304 : 312, isAsleep ? 226 : 208, 0.84, isAsleep ? -24 : -8)}</g>`,
    quilt(),
    shrunk(curledCat, 488, 226, 1.15),
  );
}

const BEAM = 'M490 40h160v124L470 420H150z';

/** To be multiplied into the room. It spares the window, the clock and Fred. */
export function drawDarkness(): string {
  return drawLayer(
    box(0, 0, 960, 420, 0, '#5c5fae', FLAT),
    path(BEAM, '#ffffff26', FLAT),
    repeat(3, () => glow(310, 220, 190, '#ffffff') + glow(590, 90, 130, '#ffffff')),
    glow(780, 104, 90, '#ffffff'),
  );
}

export function drawSunlight(): string {
  return drawLayer(path(BEAM, '#fff3b030', FLAT), glow(610, 70, 70, '#fff3c4'));
}

export function drawSnores(): string {
  const snore = streak('M-8 -9h16l-16 18h16', cream[0], 4);
  return drawLayer(
    shrunk(snore, 392, 186, 0.7, -8),
    shrunk(snore, 418, 152, 1.05, 6),
    shrunk(snore, 432, 106, 1.5, -6),
  );
}
