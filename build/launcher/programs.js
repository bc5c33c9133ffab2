import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';
import { SetupProblem } from './problem.js';

export const PROJECT = path.resolve(import.meta.dirname, '../..');

const STOP_SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

const BLOCKED_BY_WINDOWS = `
Windows says no more than this when Smart App Control blocks an unsigned program, as Electron's own download is.
Look in Windows Security, under App & browser control. It makes no exceptions: while it is on, play a signed installer.`;

export function isRoot() {
  return process.getuid?.() === 0;
}

/** @param {string} name */
export function findProgram(name) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
}

/**
 * Runs a program to its end and gives its exit code. A request to stop is passed on, so that the game can save.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export async function run(program, args, options) {
  /** @type {import('node:child_process').ChildProcess | undefined} */
  let child;
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => child?.kill(signal);
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);
  try {
    // Some failures are thrown here, and the rest come as an event.
    child = spawn(program, args, { stdio: 'inherit', ...options });
    const [code, signal] = await once(child, 'exit');
    return code ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (signal)];
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    const advice = process.platform === 'win32' && code === 'UNKNOWN' ? BLOCKED_BY_WINDOWS : '';
    throw new SetupProblem(`Could not run ${program}: ${message}${advice}`);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, passOn);
  }
}

/**
 * Like `run`, but also finds the commands of the project's own packages, as an npm script would.
 * @param {string} tool
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [variables]
 */
export function runTool(tool, args, variables) {
  const PATH = [path.join(PROJECT, 'node_modules/.bin'), process.env.PATH].join(path.delimiter);
  const env = { ...process.env, PATH, ...variables };
  if (process.platform !== 'win32') return run(tool, args, { env });
  // On Windows those commands are batch files, which only a shell can start.
  const line = [tool, ...args].map((word) => (/[\s&|<>^()]/.test(word) ? `"${word}"` : word)).join(' ');
  return run(line, [], { env, shell: true });
}
