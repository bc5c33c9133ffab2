import { bundle, needsBundling } from './bundle.js';
import { openGame, requireDisplay } from './launcher/game.js';
import { runScript } from './launcher/problem.js';

await runScript(async () => {
  requireDisplay();
  if (needsBundling()) await bundle();
  return openGame(process.argv.slice(2));
});
