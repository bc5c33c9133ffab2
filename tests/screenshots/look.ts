/**
 * Takes every tour in one language, at 900×600. It lists the text that is cut off, overlaps or breaks inside a word,
 * and leaves a picture of each screen in test-results/looks/<tag>/. Tours can be picked by parts of their names.
 */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { launchApp, PROJECT } from '../e2e/support/app';
import { writeGame } from '../e2e/support/saves';
import { findBrokenWords, findLayoutFaults } from '../e2e/whole-game/layout-faults';
import { takeTour, TOURS } from '../e2e/whole-game/tour';
import { namesFrom } from '../e2e/whole-game/translated-names';

const [tag = 'en', ...picked] = process.argv.slice(2);
const pictures = path.join(PROJECT, 'test-results/looks', tag);
const fileName = (words) => words.replaceAll(/[^\p{Letter}\d]+/gu, '-');
const report = (line) => {
  console.log(line);
  process.exitCode = 1;
};

for (const [name, tour] of Object.entries(TOURS)) {
  if (picked.length > 0 && !picked.some((part) => name.includes(part))) continue;
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-'));
  const game = tour.game();
  writeGame(folder, game);
  const app = await launchApp(folder, {
    frozenAt: game.advancedTo,
    paced: true,
    roomyHeap: true,
    args: [`--lang=${tag}`],
  });
  const { page } = app;
  page.setDefaultTimeout(20_000);
  // tsx wraps each inner function in this, and the checks are sent to the page as they are.
  await page.evaluate('globalThis.__name = (inner) => inner');
  await app.resize(900, 600);
  const language = JSON.parse(await page.evaluate(() => window.bridge.language()));

  async function look(stop) {
    const faults = [...(await page.evaluate(findLayoutFaults)), ...(await page.evaluate(findBrokenWords))];
    for (const fault of faults) report(`${name}, ${stop}: ${fault}`);
    await page.screenshot({ path: path.join(pictures, `${fileName(`${name} ${stop}`)}.png`) });
  }

  await takeTour(
    app,
    { ...tour, isPainted: true },
    look,
    language ? namesFrom(language.catalogue) : undefined,
  ).catch((error) => report(`${name}: the tour stopped. ${error.message.slice(0, 300)}`));
  await app.quit();
  fs.rmSync(folder, { recursive: true });
}
