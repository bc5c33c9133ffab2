import { Resvg } from '@resvg/resvg-js';
import { expect, it } from 'vitest';
import { drawLandmark, LANDMARK_FRAME } from '../../../renderer/art/landmarks/landmark';
import { LANDMARK_IDS } from '../../../shared/landmarks/content/landmarks';
import { STAGES } from '../../../shared/landmarks/content/stages';

it.each(LANDMARK_IDS)('draws the %s differently at each stage, lit and dark, and within its frame', (id) => {
  const pictures = STAGES.flatMap((stage) => [true, false].map((lit) => drawLandmark({ id, stage, lit })));
  expect(new Set(pictures).size).toBe(6);
  for (const picture of pictures) {
    expect(picture).not.toMatch(/NaN|undefined|false/);
    const { pixels } = new Resvg(picture, { font: { loadSystemFonts: false } }).render();
    const { width, height } = LANDMARK_FRAME;
    const isInked = (x: number, y: number) => pixels[(y * width + x) * 4 + 3]! > 128;
    const columns = Array.from({ length: width }, (_, x) => x);
    const rows = Array.from({ length: height }, (_, y) => y);
    expect(columns.filter((x) => isInked(x, 0) || isInked(x, height - 1))).toEqual([]);
    expect(rows.filter((y) => isInked(0, y) || isInked(width - 1, y))).toEqual([]);
  }
});
