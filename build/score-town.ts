import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeText } from '../electron/decode-text';
import { LayoutError, scoreLayouts } from '../shared/town/scoring/layouts';

const USAGE = `Usage: npm run -s score-town -- FILE
FILE holds a JSON array of town layouts, and their scores are printed. See docs/designing-buildings.md.`;

function readJson(file: string): unknown {
  try {
    // npm runs scripts from the project's root, but the path was typed where npm was started.
    return JSON.parse(decodeText(readFileSync(resolve(process.env['INIT_CWD'] ?? '', file))));
  } catch (error) {
    const problem = error instanceof SyntaxError ? 'is not valid JSON' : 'cannot be read';
    throw new LayoutError(`${file} ${problem}: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}

const [file, ...extra] = process.argv.slice(2);
try {
  if (file === undefined || extra.length > 0) throw new LayoutError(USAGE);
  if (file === '--help' || file === '-h') console.log(USAGE);
  else console.log(JSON.stringify(scoreLayouts(readJson(file), console.warn), null, 2));
} catch (error) {
  if (!(error instanceof LayoutError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
