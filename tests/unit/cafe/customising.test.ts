import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { drawRoom } from '../../../renderer/art/cafe/room';
import { drawing } from '../../../renderer/art/drawing';
import { shrunk } from '../../../renderer/art/forms';
import { paintFigures } from '../../../renderer/cafe/floor/figures';
import { ROOM } from '../../../shared/cafe/content/room';
import { FURNITURE_IDS, OUTFIT_IDS } from '../../../shared/cafe/content/shop';
import { PLAN } from './ordinary-room';
import { testShift } from './test-cafe';

/** In pixels at half size: a patch about as large as a dish. */
const NOTICEABLE = 300;

/** The room and the figures over it, at the start of a shift in a café that has `owned`. */
function scene(owned) {
  const view = testShift(owned).view();
  const shapes = [drawRoom(PLAN, { ...view, keepsakes: [], lamplit: false })];
  const marks = { sprite: ({ draw }, x, y) => shapes.push(shrunk(draw(), x, y)) };
  paintFigures(marks, PLAN, view, view.shift.player, 0);
  const { pixels } = new Resvg(drawing(ROOM.width, ROOM.height, ...shapes), {
    fitTo: { mode: 'zoom', value: 0.5 },
    font: { loadSystemFonts: false },
  }).render();
  return new Uint32Array(Uint8Array.from(pixels).buffer);
}

const pixelsChanged = (before, after) => before.filter((pixel, index) => pixel !== after[index]).length;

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
