import { readFileSync } from 'node:fs';
import path from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import electron, { type ElectronOptions } from 'vite-plugin-electron';
import { sandboxFlags } from './build/launcher/runtime.js';
import { catalogues } from './build/text/catalogues';

const project = import.meta.dirname;

/** electron-store imports these for its schemas and migrations. The game uses neither, and they are a third of main. */
const UNUSED_LIBRARIES = /^(ajv\/dist\/2020\.js|ajv-formats|semver)$/;

/** A hint to V8. Without it, functions are compiled when first called, too late for main's code cache. */
const COMPILE_EVERYTHING = '//# allFunctionsCalledOnLoad';

/** Both are CommonJS: a sandboxed preload can be nothing else, and main can then load its second half at once. */
function electronEntry(name: string): NonNullable<ElectronOptions['vite']> {
  return {
    root: project,
    logLevel: 'warn',
    resolve: {
      alias: [
        { find: UNUSED_LIBRARIES, replacement: path.join(project, 'build/unused-library.js') },
        { find: 'when-exit', replacement: path.join(project, 'build/no-exit-hook.js') },
      ],
    },
    build: {
      license: name === 'main' && { fileName: 'licences.md' },
      outDir: 'dist/electron',
      rolldownOptions: {
        output: { chunkFileNames: '[name].cjs', postBanner: name === 'main' ? COMPILE_EVERYTHING : '' },
      },
      lib: { entry: `electron/${name}.ts`, formats: ['cjs'], fileName: () => `${name}.cjs` },
    },
  };
}

/** Live reload injects styles and needs a socket, neither of which the shipped policy allows. */
const loosenPolicyForDevelopment: Plugin = {
  name: 'loosen-policy-for-development',
  apply: 'serve',
  transformIndexHtml: (html) =>
    html.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'; connect-src ws://localhost:*"),
};

/** Vite lists the licences of the code that it bundles, but not of a font that a stylesheet names. */
const shipFontLicence: Plugin = {
  name: 'ship-font-licence',
  generateBundle() {
    const source = readFileSync(path.join(project, 'node_modules/@fontsource-variable/fredoka/LICENSE'));
    this.emitFile({ type: 'asset', fileName: 'font-licence.txt', source });
  },
};

export default defineConfig({
  root: path.join(project, 'renderer'),
  base: './',
  build: {
    outDir: path.join(project, 'dist/renderer'),
    emptyOutDir: true,
    target: 'chrome146',
    modulePreload: false,
    license: { fileName: 'licences.md' },
  },
  plugins: [
    loosenPolicyForDevelopment,
    shipFontLicence,
    catalogues(project),
    electron([
      {
        vite: electronEntry('main'),
        onstart: async ({ startup }) => {
          await startup(['.', ...sandboxFlags()], { cwd: project });
        },
      },
      { vite: electronEntry('preload'), onstart: ({ reload }) => reload() },
    ]),
  ],
});
