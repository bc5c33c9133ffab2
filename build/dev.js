import { prepareElectron } from './launcher/desktop.js';
import { requireDisplay } from './launcher/game.js';
import { runScript } from './launcher/problem.js';
import { runTool } from './launcher/programs.js';

// vite.config.ts opens the game, and reloads it when a source changes.
await runScript(() => {
  requireDisplay();
  prepareElectron();
  return runTool('vite', process.argv.slice(2));
});
