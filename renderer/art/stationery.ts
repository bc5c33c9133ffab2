import { slab } from './forms';
import { PAINT, SHADOW } from './palette';
import { box, FLAT, path } from './shapes';

const { butter, dough, slate, steel, strawberry } = PAINT;

/** Lying across the origin, with its point to the right. */
export function pencil(): string {
  return [
    box(-58, 0, 112, 10, 4, SHADOW, FLAT),
    slab(-66, -6, 14, 12, 4, strawberry),
    slab(-54, -6, 92, 12, 0, butter),
    box(-56, -6, 7, 12, 0, steel[1]),
    path('M38 -6L60 0L38 6z', dough[0]),
    path('M53 -2L60 0L53 2z', slate[2]),
  ].join('');
}
