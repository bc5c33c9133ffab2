import { expect } from '@playwright/test';
import { answered, observe } from '../support/answers';
import { leaveUnpainted } from '../support/unpainted';
import { BRANCH_TOURS } from './tours/branches';
import { CAFE_TOURS } from './tours/cafe';
import { KITCHEN_TOURS } from './tours/kitchen';
import { TOWN_TOURS } from './tours/town';
import { TWIST_TOURS } from './tours/twists';
import { WHOLE_GAME_TOURS } from './tours/whole-games';

/** Every screen and dialog. Each stop names itself, and the steps that lead to it from the stop before. */
export const TOURS = {
  ...WHOLE_GAME_TOURS,
  ...KITCHEN_TOURS,
  ...CAFE_TOURS,
  ...TOWN_TOURS,
  ...BRANCH_TOURS,
  ...TWIST_TOURS,
};

/** Calls `look` at each stop, once it has finished arriving. `translate` gives a control's name in the game's language. */
export async function takeTour(app, { stops, isPainted }, look, translate = (english) => english) {
  if (!isPainted) await leaveUnpainted(app.page);
  for (const [name, steps] of Object.entries(stops)) {
    for (const step of steps) {
      await step(app, translate);
      await answered(app.page);
    }
    // Off to a bare corner, so that no tooltip is left open.
    await app.page.mouse.move(0, 0);
    await settle(app.page);
    await look(name);
  }
}

/** Waits until the game has answered, and the page holds the same things for a frame with no animation under way. */
export async function settle(page) {
  const isStill = async () => {
    const before = document.body.innerText;
    await new Promise(requestAnimationFrame);
    return (
      document.body.innerText === before &&
      document.getAnimations().every(({ playState }) => playState !== 'running')
    );
  };
  await answered(page);
  await expect.poll(() => observe(page, isStill), { intervals: [20] }).toBe(true);
}
