import { app } from 'electron';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { SECOND } from '../shared/basics/time';
import { listFiles } from './saves/files';
import { errorCode } from './saves/troubles';

/** Sooner than a second copy can start, and later than a script that swaps the folder for another. */
const RETAKE_AFTER = 50;

let stopGuarding: (() => void) | undefined;
let saveForSuccessor: (() => void) | undefined;
let isHandingOver = false;

/** Should another copy take a deleted lock first, it is left this one's game, which it keeps as a found save. */
export function beforeHandingOver(save: () => void): void {
  saveForSuccessor = save;
}

/**
 * Takes the save folder's lock if it can, and leaves if another instance has it, which brings that one's window up.
 * Electron also fails to lock a full or read-only disk. That must not stop the game opening, so it
 * goes on unlocked, and this is asked again before every write.
 */
export function claimFolder(folder: string): boolean {
  if (isHandingOver) return true;
  if (app.hasSingleInstanceLock()) {
    const holder = holderOf(folder);
    if (process.platform === 'win32' || holder?.pid === process.pid) return true;
    // The lock is a file in the folder, and has been deleted or replaced. Releasing deletes whatever is there now.
    if (holder?.host === os.hostname() && isRunning(holder.pid)) return handOver();
    app.releaseSingleInstanceLock();
  }
  if (!app.requestSingleInstanceLock()) return isHeld(folder) ? leave() : true;
  // Windows lets nobody delete a lock that is held.
  if (process.platform !== 'win32') guard(folder);
  return true;
}

function handOver(): false {
  isHandingOver = true;
  saveForSuccessor?.();
  isHandingOver = false;
  return leave();
}

/** Not `quit`, which would still run the ready and quit handlers, and write over the other's save. */
function leave(): false {
  app.exit();
  return false;
}

/** Takes the lock again when it is deleted. A folder with anything left in it is given a second to finish going. */
function guard(folder: string): void {
  stopGuarding?.();
  let timer: NodeJS.Timeout | undefined;
  const retake = (patience: number) => {
    if (patience <= 0 || listFiles(folder).length === 0) claimFolder(folder);
    else timer = setTimeout(retake, RETAKE_AFTER, patience - RETAKE_AFTER);
  };
  const retakeIfLost = () => {
    if (holderOf(folder)?.pid === process.pid) return;
    clearTimeout(timer);
    timer = setTimeout(retake, RETAKE_AFTER, SECOND);
  };
  try {
    const watcher = fs.watch(folder, { persistent: false }, retakeIfLost).on('error', retakeIfLost);
    stopGuarding = () => {
      watcher.close();
      clearTimeout(timer);
    };
  } catch {
    // The system has no watches left. The next write still notices.
  }
}

function isHeld(folder: string): boolean {
  // There the lock is a file that exists only while its holder runs.
  if (process.platform === 'win32') return fs.existsSync(path.join(folder, 'lockfile'));
  const holder = holderOf(folder);
  return holder !== undefined && (holder.host !== os.hostname() || isRunning(holder.pid));
}

function holderOf(folder: string): { host: string; pid: number } | undefined {
  try {
    const [, host = '', pid] = /^(.*)-(\d+)$/.exec(fs.readlinkSync(path.join(folder, 'SingletonLock'))) ?? [];
    return { host, pid: Number(pid) };
  } catch {
    return undefined;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
