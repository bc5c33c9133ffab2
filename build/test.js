import { bundle } from './bundle.js';
import { withDesktop } from './launcher/desktop.js';
import { runScript } from './launcher/problem.js';
import { runPlaywright, runVitest } from './suites.js';

const total = { passed: 0, failed: 0, skipped: 0 };

/** @param {import('./suites.js').Counts} counts */
function add({ passed, failed, skipped }) {
  total.passed += passed;
  total.failed += failed;
  total.skipped += skipped;
}

await runScript(async () => {
  const packaged = process.argv.includes('--packaged');
  if (!packaged) {
    add(await runVitest());
    await bundle();
  }
  add(await withDesktop(() => runPlaywright(...(packaged ? ['--config', 'tests/packaged'] : []))));
  return total.failed === 0 ? 0 : 1;
});

// A step that could not run at all counts as one failure.
const failed = process.exitCode === 0 ? 0 : Math.max(total.failed, 1);
console.log(
  `\n${total.passed} passed, ${failed} failed${total.skipped > 0 ? `, ${total.skipped} skipped` : ''}`,
);
