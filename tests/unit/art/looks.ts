import { createHash } from 'node:crypto';
import { Resvg } from '@resvg/resvg-js';
import { expect } from 'vitest';

/** How many of the pictures differ once painted. Throws on one that is not valid SVG. */
export function differentLooks(pictures: string[]): number {
  const looks = pictures.map((svg) => {
    expect(svg).not.toMatch(/undefined|NaN|<text/);
    const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
    return createHash('sha256').update(pixels).digest('hex');
  });
  return new Set(looks).size;
}
