import { drawing } from '../drawing';
import { around, shrunk } from '../forms';
import { PAINT } from '../palette';
import { box, path } from '../shapes';
import { mitt } from './trinkets';

const { blueberry, butter, cherry, mint, plum, steel, strawberry } = PAINT;

export const RING = { width: 400, height: 400 };
const RING_PLACES = 24;
const RING_PAINTS = [cherry, mint, blueberry, butter, plum, strawberry];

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
