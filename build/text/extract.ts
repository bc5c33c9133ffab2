import { runScript } from '../launcher/problem.js';
import { PROJECT } from '../launcher/programs.js';
import { checkTemplate, writeTemplate } from './template';

await runScript(async () => {
  if (process.argv.includes('--check')) checkTemplate(PROJECT);
  else writeTemplate(PROJECT);
  return 0;
});
