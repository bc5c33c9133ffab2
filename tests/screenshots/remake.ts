/** Remakes the manual's screenshots from the real game, on saves that simulated players have played. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { DAY, HOUR } from '../../shared/basics/time';
import { gameNearTheRibbon, inBranch } from '../balance/branches/seed';
import { playedGame } from '../balance/players';
import { launchApp, PROJECT } from '../e2e/support/app';
import { writeGame } from '../e2e/support/saves';
import { fullCafe } from '../unit/cafe/test-cafe';

const IMAGES = path.join(PROJECT, 'docs/images');
const fortnight = playedGame('casual', 14 * DAY);

const SHOTS = {
  kitchen: { game: playedGame('active', HOUR), reach: async () => {} },
  cafe: {
    game: { ...fortnight, career: { ...fortnight.career, cafe: fullCafe() } },
    reach: async (app) => {
      await app.goTo('Café');
      await app.button('Resume').click();
    },
  },
  harbour: { game: inBranch(gameNearTheRibbon(), 'harbour'), reach: async () => {} },
  town: { game: fortnight, reach: (app) => app.goTo('Town') },
};

fs.mkdirSync(IMAGES, { recursive: true });
for (const [name, { game, reach }] of Object.entries(SHOTS)) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-'));
  writeGame(folder, game);
  const app = await launchApp(folder, { frozenAt: game.advancedTo });
  await app.resize(1280, 800);
  await reach(app);
  await app.page.mouse.move(0, 0);
  await app.page.locator('.toast').first().waitFor({ state: 'detached' });
  // Scenes are painted a moment after they arrive.
  await app.ticks(2);
  await app.page.screenshot({ path: path.join(IMAGES, `${name}.png`) });
  await app.quit();
  fs.rmSync(folder, { recursive: true });
}
