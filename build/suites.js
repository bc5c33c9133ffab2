import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { runTool } from './launcher/programs.js';

/** @typedef {{ passed: number, failed: number }} Counts */

/** @param {string[]} args */
export function runVitest(...args) {
  return countTests(
    (file) =>
      runTool('vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile=${file}`, ...args]),
    (report) => ({ passed: report.numPassedTests, failed: report.numFailedTests }),
  );
}

/** @param {string[]} args */
export function runPlaywright(...args) {
  return countTests(
    (file) =>
      runTool('playwright', ['test', '--reporter=list,json', ...args], { PLAYWRIGHT_JSON_OUTPUT_FILE: file }),
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
  );
}

/**
 * @param {(reportFile: string) => Promise<number>} runSuite
 * @param {(report: ReturnType<typeof JSON.parse>) => Counts} readCounts
 * @returns {Promise<Counts>}
 */
async function countTests(runSuite, readCounts) {
  const folder = mkdtempSync(path.join(tmpdir(), 'donut-report-'));
  const file = path.join(folder, 'report.json');
  try {
    const code = await runSuite(file);
    if (code > 128) throw new Error('The tests were interrupted');
    const { passed, failed } = existsSync(file)
      ? readCounts(JSON.parse(readFileSync(file, 'utf8')))
      : { passed: 0, failed: 1 };
    // A suite can fail outside any test, as when one of its files does not load.
    return { passed, failed: code === 0 ? failed : Math.max(failed, 1) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
