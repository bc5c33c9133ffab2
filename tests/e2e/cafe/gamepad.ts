export const [A, B, START, UP, DOWN, RIGHT] = [0, 1, 9, 12, 13, 15];

/** No pad can be plugged into a test machine, so this one stands in at the browser's Gamepad API. */
export async function plugInGamepad(page) {
  await page.evaluate(() => {
    window.pad = {
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      reads: 0,
    };
    navigator.getGamepads = () => ((window.pad.reads += 1), [window.pad, null]);
    window.dispatchEvent(new Event('gamepadconnected'));
  });
  const tilt = (y, x = 0) => page.evaluate((axes) => (window.pad.axes = axes), [x, y]);
  const hold = (button, pressed) =>
    page.evaluate(
      ([index, state]) => ((window.pad.buttons[index] = state), (window.pad.reads = 0)),
      [button, { pressed }],
    );
  async function press(button) {
    for (const pressed of [true, false]) {
      await hold(button, pressed);
      await page.waitForFunction(() => window.pad.reads > 1);
    }
  }
  return { tilt, hold, press };
}
