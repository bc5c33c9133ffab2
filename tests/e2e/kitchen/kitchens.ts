import { expect } from '@playwright/test';
import { Amount } from '../../../shared/basics/amount';

/** A seed for `launch`: a new Career whose Kitchen has these things. */
export function kitchenWith({
  donuts = 0,
  autoClickers = 0,
  multipliers = 0,
  earned = donuts,
  waiting = 0,
  ...rest
}) {
  return ({ career: { kitchen } }) => {
    Object.assign(kitchen, {
      bakery: { donuts: new Amount(donuts), autoClickers, multipliers },
      donutsThisKitchen: new Amount(earned),
      lifetimeDonuts: new Amount(earned),
      bestOvenLevel: rest.ovenLevel ?? 0,
      ...rest,
    });
    kitchen.golden.waiting = waiting;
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
