import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { build, Platform } from 'electron-builder';
import { bundle } from './bundle.js';
import { requirePackages } from './launcher/debian.js';
import { runScript } from './launcher/problem.js';
import { findProgram, PROJECT } from './launcher/programs.js';
import { runtimeFolder } from './launcher/runtime.js';

// Builds the targets named on the command line, or else this system's installers from electron-builder.yml.
await runScript(async () => {
  const { positionals: targets } = parseArgs({ allowPositionals: true });
  await bundle();
  if (targets.includes('tar.gz')) useSystemArchiver();
  // A Mac builds for two processors, so there the builder downloads Electron itself.
  const runtime = process.platform === 'darwin' && !targets.includes('dir') ? {} : ownRuntime();
  await build({
    projectDir: PROJECT,
    targets: Platform.current().createTarget(targets),
    publish: 'never',
    config: { ...runtime, extraMetadata: process.platform === 'linux' ? { homepage: homepage() } : {} },
  });
  return 0;
});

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

/** The builder would download 7-Zip, and then take five minutes over its tightest compression. */
function useSystemArchiver() {
  if (process.platform !== 'linux') return;
  const find = () => findProgram('7zz') ?? findProgram('7z');
  if (!find()) requirePackages(['7zip']);
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= find();
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
}

/** A .deb must name one, even before the game has a home. */
function homepage() {
  const { developerLinks } = JSON.parse(readFileSync(path.join(PROJECT, 'package.json'), 'utf8'));
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  return developerLinks.github || (repository ? `${server}/${repository}` : 'about:blank');
}
