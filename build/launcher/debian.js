import { spawnSync } from 'node:child_process';
import { SetupProblem } from './problem.js';
import { findProgram, isRoot } from './programs.js';

/** Every other library that Electron needs comes with GTK. */
const LIBRARY_PACKAGES = [
  { library: /^lib(nss|nspr|smime)/, name: 'libnss3' },
  { library: /^libasound/, name: 'libasound2' },
  { library: /^lib(gbm|drm)/, name: 'libgbm1' },
  { library: /^libcups/, name: 'libcups2' },
];

/**
 * The Debian packages holding the libraries that a program needs and this machine lacks.
 * @param {string} program
 */
export function missingLibraries(program) {
  if (process.platform !== 'linux') return [];
  const listing = spawnSync('ldd', [program], { encoding: 'utf8' }).stdout ?? '';
  return [...listing.matchAll(/(\S+) => not found/g)].map(
    ([, file = '']) => LIBRARY_PACKAGES.find(({ library }) => library.test(file))?.name ?? 'libgtk-3-0',
  );
}

/** @param {Record<string, string>} packages The Debian package of each program. */
export function missingPrograms(packages) {
  return Object.entries(packages)
    .filter(([program]) => !findProgram(program))
    .map(([, name]) => name);
}

/**
 * Installs Debian packages when root, and otherwise says how to.
 * @param {string[]} missing
 */
export function requirePackages(missing) {
  if (missing.length === 0) return;
  const names = () => [...new Set(missing)].map(currentName);
  if (isRoot() && findProgram('apt-get')) {
    console.error(`Installing ${names().join(', ')}`);
    // One unreachable source fails the update, though the others may have all that is needed.
    apt('update');
    if (apt('install', '--yes', '--no-install-recommends', ...names())) return;
  }
  throw new SetupProblem(
    `Some system packages are missing. On Debian or Ubuntu, run:\n  sudo apt-get install ${names().join(' ')}`,
  );
}

/**
 * Debian 13 and Ubuntu 24.04 added "t64" to the names of many libraries.
 * @param {string} name
 */
function currentName(name) {
  return spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name;
}

/** @param {string[]} args */
function apt(...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] }).status === 0;
}
