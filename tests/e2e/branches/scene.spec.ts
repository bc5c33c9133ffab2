import { inBranch } from '../../balance/branches/seed';
import { expect, test } from '../support/test';

const BRANCH_CHUNK =
  /\/(harbour|lodge|train|castle|moon|shanty|polka|blues|round-dance|lullaby)-[\w-]{8}\.js$/;

test('a branch shows its own scene, and loads no other branch’s art or music', async ({ launch }) => {
  const { page } = await launch({ seed: (game) => inBranch(game, 'harbour', { isNew: true }) });
  const scene = page.getByRole('img', { name: /^The Harbour shop.*: Fred, his oven, his cat/ });
  await expect(scene).toBeVisible();
  await expect(page.getByText('We have opened on the quay.')).toBeVisible();

  // Along the foot of the picture, the quay has water where the bakery has its floor.
  const blueOverRed = (canvas: HTMLCanvasElement) => {
    const pen = new OffscreenCanvas(1, 1).getContext('2d')!;
    pen.drawImage(canvas, -Math.round(canvas.width / 2), 2 - canvas.height);
    const [red, , blue] = pen.getImageData(0, 0, 1, 1).data;
    return blue! - red!;
  };
  await expect.poll(() => scene.locator('.bakery__walls canvas').evaluate(blueOverRed)).toBeGreaterThan(80);

  const loaded: string[] = [];
  const inspector = await page.context().newCDPSession(page);
  inspector.on('Debugger.scriptParsed', ({ url }) =>
    loaded.push(...(BRANCH_CHUNK.exec(url)?.slice(1) ?? [])),
  );
  await inspector.send('Debugger.enable');
  await expect.poll(() => [...new Set(loaded)].toSorted()).toEqual(['harbour', 'shanty']);
});
