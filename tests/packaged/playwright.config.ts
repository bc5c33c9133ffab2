import { defineConfig } from '@playwright/test';
import endToEnd from '../../playwright.config';

export default defineConfig(endToEnd, {
  testDir: '.',
  outputDir: '../../test-results',
  // Each test first builds or installs what it plays.
  timeout: 300_000,
  // The workflow names a game that an installer has put in place, and wants only that played.
  testMatch: process.env.PACKAGED_GAME ? 'installed.spec.ts' : ['builder.spec.ts', 'npm.spec.ts'],
});
