import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,balance}/**/*.test.ts'],
    setupFiles: ['tests/unit/seed-properties.ts'],
    // Only a guard against hangs: speed is measured in the benchmark.
    testTimeout: 180_000,
  },
});
