import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SetupProblem } from './problem.js';
import { isRoot } from './programs.js';
import { electronPath, runtimeFolder } from './runtime.js';

const NAMESPACE_RULE = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** As it is on Ubuntu 24.04 and later. */
export function sandboxIsRestricted() {
  return !isRoot() && existsSync(NAMESPACE_RULE) && readFileSync(NAMESPACE_RULE, 'utf8').trim() === '1';
}

export function sandboxCure() {
  const helper = path.join(runtimeFolder(), 'chrome-sandbox');
  return `this system needs its helper to belong to root:
  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`;
}

/** Asks Electron once, or every test would fail in turn without saying why. It starts its sandbox even for this. */
export function requireSandbox() {
  if (process.platform !== 'linux' || isRoot()) return;
  const { status, stderr } = spawnSync(electronPath(), ['--version'], { encoding: 'utf8', timeout: 20_000 });
  if (status === 0 || !/sandbox/i.test(stderr)) return;
  throw new SetupProblem(`Electron's sandbox cannot start. As on Ubuntu 24.04, ${sandboxCure()}`);
}
