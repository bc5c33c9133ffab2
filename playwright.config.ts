import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  // The Café pauses when another window takes the focus, so games run side by side only on virtual desktops.
  workers: process.env.DONUT_VIRTUAL_DESKTOP ? 3 : 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
