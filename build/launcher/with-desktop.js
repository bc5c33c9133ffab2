import { withDesktop } from './desktop.js';
import { runScript, SetupProblem } from './problem.js';
import { runTool } from './programs.js';

await runScript(() => {
  const [command, ...args] = process.argv.slice(2);
  if (!command) throw new SetupProblem('Usage: node build/launcher/with-desktop.js COMMAND [ARGUMENTS...]');
  return withDesktop(() => runTool(command, args));
});
