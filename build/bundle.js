import { readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { SetupProblem } from './launcher/problem.js';
import { PROJECT, runTool } from './launcher/programs.js';

const SOURCES = ['electron', 'renderer', 'shared', 'package.json', 'package-lock.json', 'vite.config.ts'];
const OUTPUTS = [
  'dist/electron/errand-runner.cjs',
  'dist/electron/main.cjs',
  'dist/electron/preload.cjs',
  'dist/electron/worker.cjs',
  'dist/renderer/index.html',
];

export async function bundle() {
  // Or a chunk left by an older build would be packaged.
  rmSync(path.join(PROJECT, 'dist'), { recursive: true, force: true });
  if ((await runTool('vite', ['build', '--logLevel', 'warn'])) !== 0) {
    throw new SetupProblem('The build failed.');
  }
}

/** Whether an output is missing, or a source has changed since the last build. */
export function needsBundling(project = PROJECT) {
  /** @param {string[]} names */
  const times = (names) => names.flatMap((name) => changeTimes(path.join(project, name)));
  return Math.min(...times(OUTPUTS)) <= Math.max(...times(SOURCES));
}

/**
 * A folder's own time counts too: it changes when a file is deleted.
 * @param {string} file
 * @returns {number[]}
 */
function changeTimes(file) {
  const stats = statSync(file, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(file) : [];
  return [stats?.mtimeMs ?? 0, ...inside.flatMap((name) => changeTimes(path.join(file, name)))];
}
