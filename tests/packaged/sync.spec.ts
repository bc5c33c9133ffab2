import { sandboxFlags } from '../../build/launcher/runtime.js';
import { expect, test } from '../e2e/support/test';
import { makeFolder, presetSyncFolder } from '../e2e/sync/folders';
import { visit } from './play';
import { NAME, unpacked } from './release';

const installed = process.env.PACKAGED_GAME;

test.skip(!installed && process.platform !== 'linux', 'Build an installer and set PACKAGED_GAME.');

// The folder is reached by a process of its own, which must start from the archive with the fuses set.
test('the packaged game leaves its game in a sync folder, and another carries on from it', async ({
  folder,
}) => {
  const [cloud, desk, laptop] = ['cloud', 'desk', 'laptop'].map((name) => makeFolder(folder, name));
  const program = installed ?? unpacked(NAME);
  for (const userData of [desk, laptop]) presetSyncFolder(userData, cloud);

  await visit(program, sandboxFlags(), desk, async (page) => {
    await page.getByRole('button', { name: 'Make a donut' }).click({ clickCount: 10 });
    await expect(page.getByTestId('donut-count')).toHaveText('10');
    await page.getByRole('button', { name: 'Buy Donut Multiplier' }).click();
    await expect(page.getByTestId('multiplier-count')).toHaveText('1');
  });
  await visit(program, sandboxFlags(), laptop, (page) =>
    expect(page.getByTestId('multiplier-count')).toHaveText('1'),
  );
});
