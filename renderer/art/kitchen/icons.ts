import type { ItemId } from '../../../shared/kitchen/content/items';
import type { UpgradePicture } from '../../../shared/kitchen/content/upgrade';
import { donut, lyingDonut } from '../donut';
import { drawing } from '../drawing';
import { PAINT } from '../palette';
import { groundShadow, path, repeat } from '../shapes';
import { around, ball, FINE, form, shrunk, slab, starOutline, tube, twinkle } from '../forms';
import { icon } from './icon';
import { oven, OVEN_PLACES } from './oven';
import { producer, upgrade } from './upgrades';

const { blueberry, butter, chocolate, cream, mint, strawberry } = PAINT;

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
