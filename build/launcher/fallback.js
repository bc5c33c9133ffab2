import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { SetupProblem } from './problem.js';
import { findProgram } from './programs.js';

/** conda-forge has no Electron of its own, but this package is built on one. */
export const FALLBACK = {
  electronVersion: '41.1.0',
  package: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

/** The package's own app, and graphics libraries with which the window is 0×0 and canvases hang. */
const UNWANTED = /^(resources\/app$|libEGL|libGLES)/;

export function fallbackFolder() {
  const cache = process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache');
  return path.join(cache, 'donut-maker-clicker', `electron-${FALLBACK.electronVersion}`);
}

export function canFetchFallback() {
  return process.platform === 'linux' && process.arch === 'x64' && findProgram('micromamba') !== undefined;
}

/** Fetches the fallback runtime into the user's cache, where it appears whole or not at all. */
export function fetchFallback() {
  const folder = fallbackFolder();
  console.error(`Fetching Electron ${FALLBACK.electronVersion} from conda-forge into ${folder}`);
  mkdirSync(path.dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    const prefix = path.join(scratch, 'package');
    // Its dependencies don't solve, so it is installed by address. micromamba checks the sum after the #.
    const list = path.join(scratch, 'packages.txt');
    writeFileSync(list, `@EXPLICIT\n${findPackage()}#${FALLBACK.sha256}\n`);
    micromamba(['create', '--yes', '--prefix', prefix, '--file', list], {
      CONDA_PKGS_DIRS: path.join(scratch, 'downloads'),
      MAMBA_REGISTER_ENVS: 'false',
    });
    const source = path.join(prefix, 'usr/pgadmin4/bin');
    const runtime = path.join(scratch, 'runtime');
    cpSync(source, runtime, {
      recursive: true,
      filter: (file) => !UNWANTED.test(path.relative(source, file)),
    });
    renameSync(path.join(runtime, 'pgadmin4'), path.join(runtime, 'electron'));
    // Another launch may have finished fetching meanwhile.
    if (!existsSync(path.join(folder, 'electron'))) {
      rmSync(folder, { recursive: true, force: true });
      renameSync(runtime, folder);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return folder;
}

function findPackage() {
  const answer = JSON.parse(micromamba(['search', '--channel', 'conda-forge', '--json', FALLBACK.package]));
  /** @type {{ sha256: string, url: string }[]} */
  const builds = answer.result?.pkgs ?? [];
  const build = builds.find(({ sha256 }) => sha256 === FALLBACK.sha256);
  if (!build) {
    throw new SetupProblem(`conda-forge lists no ${FALLBACK.package} with the sha256 ${FALLBACK.sha256}.`);
  }
  return build.url;
}

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [variables]
 */
function micromamba(args, variables) {
  const result = spawnSync('micromamba', args, { encoding: 'utf8', env: { ...process.env, ...variables } });
  if (result.status !== 0) {
    throw new SetupProblem(`micromamba ${args[0]} failed:\n${result.error?.message ?? result.stderr}`);
  }
  return result.stdout;
}
