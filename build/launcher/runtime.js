import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { canFetchFallback, FALLBACK, fallbackFolder, fetchFallback } from './fallback.js';
import { SetupProblem } from './problem.js';
import { isRoot } from './programs.js';

const NO_RUNTIME = `Electron could not be downloaded. Do one of these, then try again:
  - Connect to the internet, or set ELECTRON_MIRROR to a mirror that you can reach.
  - Behind a proxy, set ELECTRON_GET_USE_PROXY=true, and HTTPS_PROXY to the proxy's address.
  - Unpack an Electron release and set ELECTRON_OVERRIDE_DIST_PATH to its folder.
  - On 64-bit Intel or AMD Linux, install micromamba, which can fetch Electron from conda-forge.`;

/** The folder that holds Electron, fetched first if there is none. */
export function runtimeFolder() {
  const chosen = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (chosen) {
    if (holdsElectron(chosen)) return path.resolve(chosen);
    throw new SetupProblem(`ELECTRON_OVERRIDE_DIST_PATH is ${chosen}, but there is no ${program()} there.`);
  }

  const onlyFallback = process.env.DONUT_ELECTRON === 'fallback';
  if (!onlyFallback && holdsElectron(officialFolder())) return officialFolder();
  if (!holdsElectron(fallbackFolder())) {
    if (!onlyFallback && downloadOfficial()) return officialFolder();
    if (!canFetchFallback()) {
      throw new SetupProblem(
        onlyFallback
          ? 'DONUT_ELECTRON=fallback needs 64-bit Intel or AMD Linux, and micromamba.'
          : NO_RUNTIME,
      );
    }
    fetchFallback();
  }
  console.error(
    `Using Electron ${FALLBACK.electronVersion} from conda-forge in place of the official download.`,
  );
  return fallbackFolder();
}

export function electronPath() {
  return path.join(runtimeFolder(), program());
}

/** Chromium refuses to start as root with its sandbox on. Everybody else keeps it. */
export function sandboxFlags() {
  return isRoot() ? ['--no-sandbox'] : [];
}

function program() {
  if (process.platform === 'darwin') return 'Electron.app/Contents/MacOS/Electron';
  return process.platform === 'win32' ? 'electron.exe' : 'electron';
}

/** @param {string} folder */
function holdsElectron(folder) {
  return existsSync(path.join(folder, program()));
}

function officialPackage() {
  try {
    return path.dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    throw new SetupProblem('The electron package is not installed. Run `npm install` first.');
  }
}

function officialFolder() {
  return path.join(officialPackage(), 'dist');
}

function downloadOfficial() {
  console.error('Downloading Electron. This happens once.');
  const { status, stderr } = spawnSync(process.execPath, [path.join(officialPackage(), 'install.js')], {
    encoding: 'utf8',
    stdio: ['ignore', process.stderr, 'pipe'],
  });
  if (status === 0 && holdsElectron(officialFolder())) return true;
  console.error(`The download failed: ${/^\w*Error.*/m.exec(stderr)?.[0] ?? stderr.trim()}`);
  return false;
}
