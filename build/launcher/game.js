import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { hasDisplay, prepareElectron } from './desktop.js';
import { SetupProblem } from './problem.js';
import { isRoot, PROJECT, run } from './programs.js';
import { electronPath, runtimeFolder, sandboxFlags } from './runtime.js';

const NAMESPACE_RULE = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

export function requireDisplay() {
  if (hasDisplay()) return;
  throw new SetupProblem(`There is no display to open the game on: neither DISPLAY nor WAYLAND_DISPLAY is set.
Start it from a desktop session. \`npm test\` needs no display: it starts a virtual one.`);
}

/** @param {string[]} args */
export async function openGame(args) {
  requireDisplay();
  prepareElectron();
  const code = await run(electronPath(), [PROJECT, ...sandboxFlags(), ...args]);
  if (code !== 0 && sandboxIsRestricted()) {
    const helper = path.join(runtimeFolder(), 'chrome-sandbox');
    console.error(`If the error above is about the sandbox, this system needs its helper to belong to root:
  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`);
  }
  return code;
}

/** As it is on Ubuntu 24.04 and later. */
function sandboxIsRestricted() {
  return !isRoot() && existsSync(NAMESPACE_RULE) && readFileSync(NAMESPACE_RULE, 'utf8').trim() === '1';
}
