import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/test';

const NORMAL = { x: 90, y: 70, width: 910, height: 620 };

test('the window keeps its normal size when closed maximised, minimised or in full screen', async ({
  launch,
  folder,
}) => {
  // As the last release wrote it.
  const file = path.join(folder, 'settings.json');
  fs.writeFileSync(file, JSON.stringify({ placement: { ...NORMAL, maximised: true }, toldAboutTray: true }));
  const remembered = () => JSON.parse(fs.readFileSync(file, 'utf8')).placement;
  const app = await launch();
  const becomes = (state) => expect.poll(() => app.window(state)).toBe(true);

  for (const [state, ...step] of [
    ['isMaximized', 'focus'],
    ['isMinimized', 'minimize'],
    ['isFullScreen', 'setFullScreen', true],
  ]) {
    await becomes('isMaximized');
    await app.window(...step);
    await becomes(state);
    await app.closeWindow();
    expect(remembered(), state).toEqual({ ...NORMAL, maximised: true });
    await app.reopen();
  }

  await becomes('isMaximized');
  await app.window('unmaximize');
  await expect
    .poll(() => app.window('getBounds'))
    .toMatchObject({ width: NORMAL.width, height: NORMAL.height });
  // Without waiting for a close, which a crash or a power cut never sends.
  await expect.poll(remembered).toMatchObject({ width: NORMAL.width, maximised: false });
});
