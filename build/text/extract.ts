import { readFileSync, writeFileSync } from 'node:fs';
import { runScript, SetupProblem } from '../launcher/problem.js';
import { extractTemplate, TEMPLATE_FILE } from './template';

await runScript(async () => {
  const template = extractTemplate();
  if (!process.argv.includes('--check')) writeFileSync(TEMPLATE_FILE, template);
  else if (readFileSync(TEMPLATE_FILE, 'utf8') !== template) {
    throw new SetupProblem('The template of messages is stale. Run: npm run extract-text');
  }
  return 0;
});
