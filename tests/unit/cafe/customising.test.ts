import { expect, test } from 'vitest';
import { FURNITURE_IDS, OUTFIT_IDS } from '../../../shared/cafe/content/shop';
import { drawFloor, pixelsChanged, pixelsOf } from './painted-floor';
import { testShift } from './test-cafe';

/** In pixels at half size: a patch about as large as a dish. */
const NOTICEABLE = 300;

/** The room and the figures over it, at the start of a shift in a café that has `owned`. */
const scene = (owned) => pixelsOf(drawFloor(testShift(owned).view()), 0.5);

const furnished = scene({ furniture: FURNITURE_IDS });

test.each(FURNITURE_IDS)('the %s can be seen during a shift, among all the other furniture', (piece) => {
  const without = scene({ furniture: FURNITURE_IDS.filter((other) => other !== piece) });
  expect(pixelsChanged(without, furnished)).toBeGreaterThan(NOTICEABLE);
});

const dressed = OUTFIT_IDS.map((outfit) => ({ outfit, picture: scene({ outfit }) }));

test.each(dressed)('the $outfit outfit looks like no other during a shift', ({ picture }) => {
  const lookalikes = dressed.filter((other) => pixelsChanged(other.picture, picture) <= NOTICEABLE);
  expect(lookalikes).toHaveLength(1);
});
