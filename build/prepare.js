import { existsSync } from 'node:fs';
import path from 'node:path';
import { bundle } from './bundle.js';
import { runScript } from './launcher/problem.js';
import { PROJECT, runTool } from './launcher/programs.js';

// npm runs this after `npm install`, before `npm pack`, and when it installs the game from git.
await runScript(async () => {
  // A global install from git leaves out the development tools.
  if (!existsSync(path.join(PROJECT, 'node_modules/vite'))) {
    const here = ['--global=false', '--location=project', `--prefix=${PROJECT}`];
    const code = await runTool('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', ...here]);
    if (code !== 0) return code;
  }
  await bundle();
  return 0;
});
