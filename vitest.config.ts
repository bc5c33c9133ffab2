import { defineConfig } from 'vitest/config';
import { bundleTests } from './build/bundle-tests.ts';

/** These replace globals or modules, so each needs a worker of its own. */
const WITH_STAND_INS = [
  'tests/unit/{build,electron,renderer,text}/**/*.test.ts',
  'tests/unit/{cafe/frames,town/find,town/promises}.test.ts',
];

/** These run for ten seconds or more. Each has a copy of the game to itself, whose refusals `toRefuse` does not know. */
const LONG_RUNS = [
  'tests/balance/{pacing,rivals,branches/races,landmarks/lights,recipes/window-played}.test.ts',
  'tests/unit/{any-play/any-play,save/mutations}.test.ts',
];

export default defineConfig({
  test: {
    // They start in the order of their names, so the short tests fill in beside the last long one.
    projects: [
      { extends: true, plugins: [bundleTests], test: { name: 'bundled', include: LONG_RUNS } },
      { extends: true, test: { name: 'edges', include: WITH_STAND_INS } },
      // The rules keep no state of their own, so their files share a worker and load the game once.
      {
        extends: true,
        test: {
          name: 'rules',
          include: ['tests/{unit,balance}/**/*.test.ts'],
          exclude: [...WITH_STAND_INS, ...LONG_RUNS],
          isolate: false,
        },
      },
    ],
    setupFiles: ['tests/unit/seed-properties.ts', 'tests/unit/refusals.ts'],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    // The rules make a new state at every step, and a roomy young heap is swept less often.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    // Only a guard against hangs: speed is measured in the benchmark.
    testTimeout: 180_000,
  },
});
