import { parseArgs } from 'node:util';
import { runScript } from '../launcher/problem.js';
import { PROJECT } from '../launcher/programs.js';
import { checkTemplate, writeTemplate } from './template';
import { checkTranslations, updateTranslations } from './upkeep';

await runScript(async () => {
  const { values } = parseArgs({ options: { check: { type: 'boolean' }, catalogues: { type: 'boolean' } } });
  if (values.check) {
    checkTemplate(PROJECT);
    checkTranslations(PROJECT);
  } else {
    writeTemplate(PROJECT);
    if (values.catalogues) updateTranslations(PROJECT);
  }
  return 0;
});
