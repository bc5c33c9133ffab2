import fc from 'fast-check';
import { expect, test } from 'vitest';
import { steer } from '../../../renderer/cafe/input/steering';

const box = (left, top, width = 100, height = 40) => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

/** A wide button over a row of three, with one more far off to the side. */
const PANEL = [box(0, 0, 320), box(0, 50), box(110, 52), box(220, 49), box(600, 44), box(220, 100)];

test.each([
  [0, 'down', 1],
  [3, 'down', 5],
  [1, 'down', 5],
  [5, 'up', 3],
  [2, 'up', 0],
  [0, 'up', null],
  [5, 'down', null],
])('from control %i, %s leads to %s', (from, way, expected) => {
  expect(steer(PANEL, from, way)).toBe(expected);
});

test('right visits every control however they lie, and left undoes it', () => {
  const anyBox = fc.tuple(fc.nat(900), fc.nat(600)).map(([left, top]) => box(left, top));
  fc.assert(
    fc.property(fc.array(anyBox, { minLength: 1 }), (boxes) => {
      const visited = new Set();
      for (let at = 0; !visited.has(at); at = steer(boxes, at, 'right')) {
        visited.add(at);
        expect(steer(boxes, steer(boxes, at, 'right'), 'left')).toBe(at);
      }
      expect(visited.size).toBe(boxes.length);
    }),
  );
});
