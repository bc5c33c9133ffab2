import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '../support/test';

test('main’s compiled code is kept, and damage to it does not stop the game', async ({ launch, folder }) => {
  const first = await launch();
  await first.button('Make a donut').click();
  await expect(first.page.getByTestId('donut-count')).toHaveText('1');
  await first.quit();

  const cache = path.join(folder, 'Code Cache', 'main');
  const files = fs
    .readdirSync(cache, { recursive: true })
    .map((name) => path.join(cache, name))
    .filter((file) => fs.statSync(file).isFile());
  expect(files).not.toEqual([]);
  for (const file of files) {
    const bytes = fs.readFileSync(file);
    fs.writeFileSync(file, bytes.fill(0xff, Math.floor(bytes.length / 2)));
  }

  const { page } = await launch();
  await expect(page.getByTestId('donut-count')).toHaveText('1');
});
