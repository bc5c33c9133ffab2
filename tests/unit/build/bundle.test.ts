import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { needsBundling } from '../../../build/bundle.js';

it('bundles again only when an output is missing or older than a source', () => {
  const project = mkdtempSync(path.join(tmpdir(), 'donut-bundle-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const touch = (name, minutesAhead) => {
    const file = path.join(project, name);
    const time = new Date(Date.now() + minutesAhead * 60_000);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, '');
    utimesSync(file, time, time);
  };

  touch('shared/kitchen/state.ts', 0);
  touch('dist/electron/errand-runner.cjs', 1);
  touch('dist/electron/main.cjs', 1);
  touch('dist/electron/preload.cjs', 1);
  touch('dist/electron/worker.cjs', 1);
  expect(needsBundling(project)).toBe(true);
  touch('dist/renderer/index.html', 1);
  expect(needsBundling(project)).toBe(false);
  touch('shared/kitchen/state.ts', 2);
  expect(needsBundling(project)).toBe(true);
});
