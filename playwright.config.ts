import { defineConfig } from '@playwright/test';

const SCREEN_CHECKS = /every screen of/;

export default defineConfig({
  testDir: 'tests/e2e',
  // The Café pauses when another window takes the focus, so games run side by side only on virtual desktops.
  workers: process.env.DONUT_VIRTUAL_DESKTOP ? 4 : 1,
  // The screen checks keep the processor busy and the rest often wait on the game, so the two run side by side.
  projects: [
    { name: 'screens', grep: SCREEN_CHECKS, workers: 2 },
    { name: 'play', grepInvert: SCREEN_CHECKS },
  ],
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
