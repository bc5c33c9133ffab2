import fs from 'node:fs';
import { createRequire } from 'node:module';
import { observe } from './answers';

const require = createRequire(import.meta.url);
const AXE = require.resolve('axe-core/axe.min.js');

/** What axe finds, by all its rules or only `rules`. It cannot judge the contrast of text over a picture or gradient. */
export async function accessibilityFaults(page, rules?) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${fs.readFileSync(AXE, 'utf8')};0`);
  return observe(page, runAxe, rules);
}

/** Runs in the page. */
async function runAxe(runOnly) {
  // Colours caught in mid-fade would be judged for their contrast.
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  // What lies behind a modal is inert, which axe would only find out element by element.
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document;
  const { violations } = await window.axe.run(root, {
    ...(runOnly && { runOnly }),
    reporter: 'no-passes',
    selectors: false,
  });
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`,
  );
}
