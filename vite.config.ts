import path from 'node:path';
import { build, defineConfig, type Plugin, type UserConfig } from 'vite';
import electron, { type ElectronOptions } from 'vite-plugin-electron';
import { sandboxFlags } from './build/launcher/runtime.js';
import { catalogues } from './build/text/catalogues.ts';

const project = import.meta.dirname;

/** A sandboxed preload can only be CommonJS, and the others follow it. */
function electronEntry(entry: string): NonNullable<ElectronOptions['vite']> {
  const { name } = path.parse(entry);
  return {
    root: project,
    logLevel: 'warn',
    build: {
      license: name === 'main' && { fileName: 'licences.md' },
      outDir: 'dist/electron',
      lib: { entry, formats: ['cjs'], fileName: () => `${name}.cjs` },
      // V8 keeps the source, at two bytes a letter if any letter needs them.
      rolldownOptions: { output: { charset: 'ascii' } },
    },
  };
}

/** Live reload injects styles and needs a socket, neither of which the shipped policy allows. */
const suitDevelopment: Plugin = {
  name: 'suit-development',
  apply: 'serve',
  // The languages' fonts are found beside the built pages.
  config: () => ({ publicDir: path.join(project, 'dist') }),
  transformIndexHtml: (html) =>
    html.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'; connect-src ws://localhost:*"),
};

const pages = {
  root: path.join(project, 'renderer'),
  base: './',
  build: { outDir: path.join(project, 'dist/renderer'), target: 'chrome146', modulePreload: false },
} satisfies UserConfig;

/** Built together, the two pages would share chunks, and the game's launch would wait for each in turn. */
const buildCounterTopApart: Plugin = {
  name: 'build-counter-top-apart',
  apply: 'build',
  async writeBundle() {
    const input = path.join(pages.root, 'counter-top.html');
    await build({
      ...pages,
      configFile: false,
      logLevel: 'warn',
      build: { ...pages.build, emptyOutDir: false, rolldownOptions: { input } },
    });
  },
};

export default defineConfig({
  ...pages,
  build: { ...pages.build, emptyOutDir: true, license: { fileName: 'licences.md' } },
  plugins: [
    buildCounterTopApart,
    suitDevelopment,
    catalogues(project),
    electron([
      {
        vite: electronEntry('electron/main.ts'),
        onstart: async ({ startup }) => {
          await startup(['.', ...sandboxFlags()], { cwd: project });
        },
      },
      { vite: electronEntry('electron/worker/worker.ts'), onstart: ({ reload }) => reload() },
      { vite: electronEntry('electron/sync/errand-runner.ts'), onstart: ({ reload }) => reload() },
      { vite: electronEntry('electron/preload.ts'), onstart: ({ reload }) => reload() },
    ]),
  ],
});
