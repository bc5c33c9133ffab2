import { answered, observe } from '../e2e/support/answers';

/** More than regrowing a whole Kitchen takes. A move that changes nothing would otherwise be made for ever. */
const MOST_MOVES = 4000;

/** A CSS selector, and what the player does while something that matches it is showing. */
export type Move = [selector: string, make: (control) => Promise<unknown>];

export const click = (control) => control.click();

/** Makes the first of `moves` that the screen offers, again and again, until it offers none. */
export async function makeMoves(page, moves: Move[]) {
  const selectors = moves.map(([selector]) => selector);
  for (let made = 0; ; made++) {
    await answered(page);
    const offered = moves[await observe(page, firstShowing, selectors)];
    if (!offered) return;
    const [selector, make] = offered;
    if (made === MOST_MOVES) throw new Error(`The screen keeps offering ${selector}`);
    await make(page.locator(selector).filter({ visible: true }).first());
  }
}

/** Runs in the page. */
function firstShowing(selectors: string[]) {
  return selectors.findIndex((selector) =>
    [...document.querySelectorAll(selector)].some((element) => element.checkVisibility()),
  );
}

/** Listens to the views that the page draws: `drawn` is the latest, and `coinsSpent` adds up each fall in the header's coins. */
export async function watchViews(page) {
  await page.evaluate(() => {
    window.coinsSpent = 0;
    window.bridge.onUpdate(({ view }) => {
      const before = window.drawn?.totals.career.coins ?? 0;
      window.drawn = JSON.parse(view);
      window.coinsSpent += Math.max(0, before - window.drawn.totals.career.coins);
    });
  });
  await page.waitForFunction(() => window.drawn !== undefined);
}
