import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,balance}/**/*.test.ts'],
    setupFiles: ['tests/unit/seed-properties.ts', 'tests/unit/refusals.ts'],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    // Only a guard against hangs: speed is measured in the benchmark.
    testTimeout: 180_000,
  },
});
