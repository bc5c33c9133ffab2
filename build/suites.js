import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { runTool } from './launcher/programs.js';

/** @typedef {{ passed: number, failed: number, skipped: number }} Counts */

/** @param {string[]} args */
export function runVitest(...args) {
  return countTests(
    (file) =>
      runTool('vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile=${file}`, ...args]),
    (report) => ({
      passed: report.numPassedTests,
      failed: report.numFailedTests,
      skipped: report.numPendingTests,
    }),
  );
}

/** @param {string[]} args */
export function runPlaywright(...args) {
  return countTests(
    (file) =>
      runTool('playwright', ['test', '--reporter=list,json', ...args], { PLAYWRIGHT_JSON_OUTPUT_FILE: file }),
    ({ stats, suites }) => {
      for (const line of suites.flatMap(describeSkips)) console.log(line);
      return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
    },
  );
}

/**
 * Playwright's list marks a skipped test, but leaves out the reason.
 * @param {import('@playwright/test/reporter').JSONReportSuite} suite
 * @returns {string[]}
 */
function describeSkips({ specs, suites = [] }) {
  const own = specs.flatMap(({ title, tests }) =>
    tests
      .flatMap(({ annotations }) => annotations.filter(({ type }) => type === 'skip'))
      .map(({ description = 'No reason was given.' }) => `Skipped "${title}": ${description}`),
  );
  return [...own, ...suites.flatMap(describeSkips)];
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
    const { passed, failed, skipped } = existsSync(file)
      ? readCounts(JSON.parse(readFileSync(file, 'utf8')))
      : { passed: 0, failed: 1, skipped: 0 };
    // A suite can fail outside any test, as when one of its files does not load.
    return { passed, failed: code === 0 ? failed : Math.max(failed, 1), skipped };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
