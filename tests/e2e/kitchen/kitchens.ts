import { expect } from '@playwright/test';
import { seededKitchen } from '../../unit/kitchen/test-kitchen';

/** A seed for `launch`: a new Career whose Kitchen has these things. */
export function kitchenWith({
  donuts = 0,
  autoClickers = 0,
  multipliers = 0,
  earned = donuts,
  waiting = 0,
  ovenLevel = 0,
  machines = {},
  ...rest
}) {
  const owned = { autoClicker: autoClickers, multiplier: multipliers, oven: ovenLevel, ...machines };
  return ({ career }) => {
    const { random, golden } = career.kitchen;
    career.kitchen = seededKitchen({
      random,
      golden: { ...golden, waiting },
      donuts,
      earned,
      owned,
      ...rest,
    });
  };
}

/** Waits for a painting to be on the page. Returns a check that it has since been painted differently. */
export async function watchPainting(page, selector) {
  const canvas = page.locator(`${selector} canvas`).first();
  const pixels = () => canvas.evaluate((painting) => painting.toDataURL());
  // 300 is the width of a canvas that has never been painted.
  await expect(canvas).not.toHaveJSProperty('width', 300);
  const before = await pixels();
  return () => expect.poll(async () => (await pixels()) !== before).toBe(true);
}
