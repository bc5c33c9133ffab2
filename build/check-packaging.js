import { getConfig } from 'app-builder-lib/out/util/config/config.js';
import { PROJECT } from './launcher/programs.js';
import { packagingProblems } from './packaging-problems.js';

const problems = await packagingProblems(await getConfig(PROJECT, null, null));
console.log(problems.join('\n') || 'electron-builder.yml, its targets and its icons are in order.');
process.exitCode = problems.length === 0 ? 0 : 1;
