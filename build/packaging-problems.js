import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { DebugLogger } from 'builder-util';
import { PROJECT } from './launcher/programs.js';

/** For each system: the installers that a release carries, and how its kind of icon begins. */
const SYSTEMS = /** @type {const} */ ([
  { system: 'win', targets: ['nsis'], extension: '.ico', signature: '\0\0\x01\0' },
  { system: 'mac', targets: ['dmg'], extension: '.icns', signature: 'icns' },
  { system: 'linux', targets: ['AppImage', 'deb'], extension: '.png', signature: '\x89PNG' },
]);

/**
 * The builder's own validation misses bad target names and icons, which it meets only on the system concerned.
 * @param {import('electron-builder').Configuration} config
 */
export async function packagingProblems(config) {
  const problems = [];
  try {
    await validateConfiguration(config, new DebugLogger(false));
  } catch (error) {
    problems.push(/** @type {Error} */ (error).message);
  }

  for (const { system, targets, extension, signature } of SYSTEMS) {
    const { target, icon } = config[system] ?? {};
    const names = [target ?? []].flat().map((entry) => (typeof entry === 'string' ? entry : entry.target));
    if (names.join() !== targets.join()) {
      problems.push(`${system}.target is [${names.join(', ')}], but releases carry [${targets.join(', ')}]`);
    }

    const file = path.join(PROJECT, icon ?? '');
    if (
      !file.endsWith(extension) ||
      !existsSync(file) ||
      !readFileSync(file, 'latin1').startsWith(signature)
    ) {
      problems.push(`${system}.icon must name a ready ${extension} file, and ${icon} is not one`);
    }
  }
  return problems;
}
