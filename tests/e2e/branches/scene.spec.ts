import { SHANTY } from '../../../renderer/audio/branches/shanty';
import { withRibbon } from '../../balance/branches/seed';
import { listenToTones, pitchesOf } from '../cafe/tones';
import { expect, test } from '../support/test';

const BRANCH_CHUNK =
  /\/(harbour|lodge|train|castle|moon|shanty|polka|blues|round-dance|lullaby)-[\w-]{8}\.js$/;

/** Along the foot of the picture, the quay has water where the bakery has its floor. */
function blueOverRed(canvas: HTMLCanvasElement): number {
  const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
  pen.drawImage(canvas, -Math.round(canvas.width / 2), 2 - canvas.height);
  const [red, , blue] = pen.getImageData(0, 0, 1, 1).data;
  return blue! - red!;
}

test('opening a branch brings its scene, news and music, and loads no other’s', async ({ launch }) => {
  const app = await launch({ seed: withRibbon });
  const { page } = app;
  const foot = () => page.locator('.bakery__walls canvas').evaluate(blueOverRed);
  await expect(page.getByRole('img', { name: /^The bakery:/ })).toBeVisible();
  await expect.poll(foot).toBeLessThan(0);

  const loaded = new Set<string>();
  const inspector = await page.context().newCDPSession(page);
  inspector.on('Debugger.scriptParsed', ({ url }) =>
    BRANCH_CHUNK.exec(url)
      ?.slice(1)
      .forEach((name) => loaded.add(name)),
  );
  await inspector.send('Debugger.enable');
  expect(loaded).toEqual(new Set());

  await page.evaluate(() =>
    window.bridge.request('command', { place: 'branches', action: { type: 'openBranch', site: 'harbour' } }),
  );
  await expect(page.getByRole('img', { name: /^The Harbour shop.*: Fred, his oven, his cat/ })).toBeVisible();
  await expect(page.getByText('We have opened on the quay.')).toBeVisible();
  await expect.poll(foot).toBeGreaterThan(80);
  await expect.poll(() => loaded).toEqual(new Set(['harbour', 'shanty']));

  // The first press of a key starts the music.
  const tones = await listenToTones(page);
  await page.keyboard.press('Shift');
  await expect
    .poll(async () => (await tones()).map(({ hertz }) => hertz))
    .toEqual(expect.arrayContaining(pitchesOf(SHANTY.bar(0))));
});
