import { defineConfig } from '@playwright/test';
import endToEnd from '../../playwright.config';

export default defineConfig(endToEnd, {
  testDir: '.',
  outputDir: '../../test-results',
  globalSetup: './build-release.ts',
  // Some tests first install what they play.
  timeout: 300_000,
  // The workflow names a game that an installer has put in place, and wants only that played.
  testIgnore: process.env.PACKAGED_GAME
    ? ['builder.spec.ts', 'deb.spec.ts', 'npm.spec.ts']
    : 'installed.spec.ts',
});
