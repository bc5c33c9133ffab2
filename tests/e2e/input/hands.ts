import { settle } from '../whole-game/tour';

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A double click at a person's pace: the page has answered the first half before the second comes. */
export async function doubleClick(locator, firstHalfShows = async () => {}) {
  const page = locator.page();
  await locator.click();
  await firstHalfShows();
  await settle(page);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settle(page);
}

/** Holds a key down until it has repeated, with the page answering in between. */
export async function holdKey(page, key, repeats = 2) {
  for (let stroke = 0; stroke <= repeats; stroke++) {
    await page.keyboard.down(key);
    await settle(page);
  }
  await page.keyboard.up(key);
  await settle(page);
}

/** Playwright's own keyboard is a US one. This presses the key at `code`, on a layout where it types `key`. */
export async function foreignKeyboard(page) {
  const session = await page.context().newCDPSession(page);
  return async (code, key) => {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, text: key });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
  };
}

/** Returns a function that touches the middle of a thing. Each touch is a separate one, and no double tap. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  let timestamp = Date.now() / 1000;
  return async (locator) => {
    const touchPoints = [await middleOf(locator)];
    timestamp += 1;
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await settle(page);
  };
}
