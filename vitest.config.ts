import { defineConfig } from 'vitest/config';

/** These replace globals or modules, so each needs a worker of its own. */
const WITH_STAND_INS = [
  'tests/unit/{build,electron,renderer,text}/**/*.test.ts',
  'tests/unit/{cafe/frames,town/find,town/promises}.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'edges', include: WITH_STAND_INS } },
      // The rules keep no state of their own, so their files share a worker and load the game once.
      {
        extends: true,
        test: {
          name: 'rules',
          include: ['tests/{unit,balance}/**/*.test.ts'],
          exclude: WITH_STAND_INS,
          isolate: false,
        },
      },
    ],
    setupFiles: ['tests/unit/seed-properties.ts', 'tests/unit/refusals.ts'],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    // Only a guard against hangs: speed is measured in the benchmark.
    testTimeout: 180_000,
  },
});
