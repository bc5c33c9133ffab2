import type { PerkId } from '../../../shared/kitchen/content/perks';
import { shrunk, slab } from '../forms';
import { PAINT } from '../palette';
import { streak } from '../shapes';
import { icon } from './icon';
import { KEEPSAKE_ART } from './keepsakes';

const { blueberry, butter, cherry, cream, mint, strawberry } = PAINT;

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
