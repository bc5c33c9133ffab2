import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build, Platform } from 'electron-builder';
import { bundle } from './bundle.js';
import { NO_HOMEPAGE } from './deb/paperwork.js';
import { missingPrograms, requirePackages } from './launcher/debian.js';
import { runScript } from './launcher/problem.js';
import { findProgram, PROJECT } from './launcher/programs.js';
import { runtimeFolder } from './launcher/runtime.js';
import { windowsSigning } from './windows-signing.js';

// Builds the targets named on the command line, or else this system's installers from electron-builder.yml.
await runScript(async () => {
  const { positionals: targets } = parseArgs({ allowPositionals: true });
  if (process.platform === 'linux') useSystemTools(targets);
  const forSystem = process.platform === 'linux' ? linuxNames() : windowsSigning(process.env);
  await bundle();
  // A Mac builds for two processors, so there the builder downloads Electron itself.
  const runtime = process.platform === 'darwin' && !targets.includes('dir') ? {} : ownRuntime();
  await build({
    projectDir: PROJECT,
    targets: Platform.current().createTarget(targets),
    publish: 'never',
    config: { ...runtime, ...forSystem, electronLanguages: builtLanguages() },
  });
  return 0;
});

/** Chromium's own texts are kept in these languages alone. */
function builtLanguages() {
  /** @type {{ tag: string }[]} */
  const built = JSON.parse(readFileSync(path.join(PROJECT, 'dist/languages/index.json'), 'utf8'));
  return ['en', ...built.map(({ tag }) => tag)];
}

/** Packages the Electron that the launcher chose, which needs no download. */
function ownRuntime() {
  const electronDist = runtimeFolder();
  return {
    electronDist,
    electronVersion: readFileSync(path.join(electronDist, 'version'), 'utf8').trim().replace(/^v/, ''),
    /** @param {import('electron-builder').AfterPackContext} context */
    afterPack({ appOutDir, packager }) {
      rmSync(path.join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
    },
  };
}

/**
 * The builder would download 7-Zip and fpm, and then take minutes over its tightest compression.
 * @param {string[]} targets
 */
function useSystemTools(targets) {
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  if (targets.length === 0 || targets.includes('deb')) {
    requirePackages(missingPrograms({ 'dpkg-deb': 'dpkg' }));
    process.env.CUSTOM_FPM_PATH = path.join(import.meta.dirname, 'deb/fpm.js');
  }
  if (targets.includes('tar.gz')) {
    const find = () => findProgram('7zz') ?? findProgram('7z');
    if (!find()) requirePackages(['7zip']);
    process.env.ELECTRON_BUILDER_7ZIP_PATH ??= find();
  }
}

function linuxNames() {
  const { name, developerLinks } = JSON.parse(readFileSync(path.join(PROJECT, 'package.json'), 'utf8'));
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  return {
    // The builder names the install folder after this, and the setuid sandbox cannot start a path with a space in it.
    // The running game takes its name, and its save folder, from package.json.
    productName: name,
    extraMetadata: {
      homepage: developerLinks.github || (repository ? `${server}/${repository}` : NO_HOMEPAGE),
    },
  };
}
