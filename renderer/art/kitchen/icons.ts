import type { ItemId } from '../../../shared/kitchen/content/items';
import type { PerkId } from '../../../shared/kitchen/content/perks';
import type { UpgradePicture } from '../../../shared/kitchen/content/upgrade';
import { donut, lyingDonut } from '../donut';
import { drawing } from '../drawing';
import { PAINT } from '../palette';
import { box, groundShadow, path, repeat, streak } from '../shapes';
import { around, ball, FINE, form, shrunk, slab, starOutline, tube, twinkle } from '../forms';
import { KEEPSAKE_ART } from './keepsakes';
import { oven, OVEN_PLACES } from './oven';
import { mitt } from './trinkets';
import { producer, upgrade } from './upgrades';

const { blueberry, butter, cherry, chocolate, cream, mint, steel, strawberry } = PAINT;

function icon(shapes: string): string {
  return drawing(50, 50, `<g stroke-width="2.2">${shrunk(shapes, 25, 25)}</g>`);
}

const MULTIPLIER = [
  shrunk(donut({ icing: mint, topping: 'none' }), 11, -11, 0.56),
  shrunk(donut({ icing: chocolate, topping: 'none' }), 3, -3, 0.68),
  shrunk(donut(), -7, 7, 0.8),
  tube('M12 11l9 9M21 11l-9 9', butter[1], 2.5),
].join('');

export function drawItem(id: ItemId): string {
  if (id === 'multiplier') return icon(MULTIPLIER);
  if (id === 'oven')
    return icon(`<g stroke-width="5">${shrunk(oven(0, OVEN_PLACES / 3, 0), 0, 24, 0.275)}</g>`);
  return icon(producer(id));
}

export function drawUpgrade(picture: UpgradePicture): string {
  return icon(upgrade(picture));
}

export function drawPerk(id: PerkId): string {
  return icon(KEEPSAKE_ART[id]);
}

/** A shaker of sprinkles, the currency of retirement. */
export function drawSprinkles(): string {
  const sprinkles = [strawberry, mint, blueberry, butter, cherry, mint, blueberry].map((paint, index) =>
    shrunk(streak('M-2 0h4', paint[2], 3), (index % 3) * 8 - 8, index * 2.9 - 3, 1, index * 70),
  );
  return icon(slab(-15, -11, 30, 32, 9, cream) + sprinkles.join('') + slab(-13, -21, 26, 11, 5, strawberry));
}

export function drawChart(): string {
  const bars = [mint, butter, strawberry].map((paint, index) =>
    slab(index * 14 - 20, 4 - index * 12, 12, 16 + index * 12, 3, paint),
  );
  return icon(bars.join(''));
}

export function drawGoldenDonut(): string {
  return drawing(
    84,
    84,
    shrunk(path(starOutline(12, 41, 32), '#fffbe6', `stroke="${butter[2]}" ${FINE}`), 42, 42),
    `<g stroke-width="1.8">${shrunk(donut({ icing: ['#fff8d6', butter[1], '#d9961c'], dough: ['', '#f5b82e', '#cf8a12'], topping: 'sugar' }), 42, 42, 1.4)}</g>`,
    twinkle(66, 18, 11, '#fff', FINE),
    twinkle(17, 64, 7, '#fff', FINE),
  );
}

/** The burst that marks a purchase arriving in the bakery. */
export function drawSparkle(): string {
  const stars = repeat(10, (index) =>
    twinkle(
      ...around(index / 10, index % 2 ? 44 : 66),
      index % 2 ? 8 : 13,
      index % 2 ? '#fff' : butter[1],
      FINE,
    ),
  );
  return drawing(170, 170, shrunk(stars, 85, 85));
}

/** Trays of donuts, for the foot of the shop. */
export function drawDisplay(): string {
  const icings = [strawberry, chocolate, mint, butter, blueberry, cream];
  const tier = (y: number, count: number) =>
    [
      repeat(count, (index) =>
        shrunk(
          lyingDonut({ icing: icings[(index + count * 2) % icings.length] ?? cream }),
          (index - (count - 1) / 2) * 42,
          y - 11,
        ),
      ),
      slab(-count * 21 - 10, y, count * 42 + 20, 8, 4, cream),
    ].join('');
  const stand =
    groundShadow(0, 132, 50) +
    tube('M0 16V120', butter[1], 4) +
    ball(0, 10, 7, butter) +
    form('M-34 132q26-4 28-16h12q2 12 28 16z', butter, 2);
  return drawing(290, 146, shrunk(stand + tier(42, 2) + tier(76, 4) + tier(110, 6), 145, 0));
}

export const RING = { width: 400, height: 400 };
const RING_PLACES = 24;
const RING_PAINTS = [cherry, mint, blueberry, butter, PAINT.plum, strawberry];

/**
 * The Auto Clickers round the big donut. Every other glove presses in each pose.
 * Once the ring is full, further Auto Clickers recolour it, a glove at a time.
 */
export function drawGloveRing(count: number, pose: number): string {
  const laps = Math.floor(count / RING_PLACES);
  const gloves = Array.from({ length: Math.min(count, RING_PLACES) }, (_, place) => {
    const lap = place < count % RING_PLACES ? laps : laps - 1;
    const pressing = place % 2 === pose;
    const glove = [
      path(
        pressing ? 'M0 -16l-6 4 12 4-12 4 12 4-6 4' : 'M0 -16l-6 2 12 3-12 3 6 2',
        'none',
        'stroke-width="2"',
      ),
      box(-8, -21, 16, 5, 2.5, steel[1], 'stroke-width="2"'),
      shrunk(mitt(RING_PAINTS[lap % RING_PAINTS.length] ?? cherry), 1, pressing ? 15 : 7, 0.74, 180),
    ].join('');
    return shrunk(glove, ...around(place / RING_PLACES, 177), 1, (place * 360) / RING_PLACES);
  });
  return drawing(RING.width, RING.height, shrunk(gloves.join(''), RING.width / 2, RING.height / 2));
}
