import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';

/** Once bundled, a module could no longer find the data files that lie beside it. */
const keepOwnPath: Plugin = {
  name: 'keep-own-path',
  transform: {
    filter: { code: 'import.meta.' },
    handler: (code, file) => ({
      code: code
        .replaceAll('import.meta.dirname', JSON.stringify(path.dirname(file)))
        .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(file).href)),
      map: null,
    }),
  },
};

/**
 * Gives Vitest each test file as one module with all that it imports. Vitest reaches every import through a getter,
 * which takes a quarter of a long simulation's time. Bundling takes about two seconds a file.
 */
export const bundleTests: Plugin = {
  name: 'bundle-tests',
  enforce: 'pre',
  async load(file) {
    if (!file.endsWith('.test.ts')) return null;
    const { output } = (await build({
      configFile: false,
      logLevel: 'error',
      plugins: [keepOwnPath],
      build: {
        ssr: file,
        // The source map names its files relative to this.
        outDir: path.dirname(file),
        write: false,
        sourcemap: 'hidden',
        rolldownOptions: { output: { codeSplitting: false } },
      },
    })) as Rolldown.RolldownOutput;
    return { code: output[0].code, map: output[0].map };
  },
};
