import { app } from 'electron';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { errorCode } from './saves/files';

/**
 * Takes the save folder's lock if it can, and leaves if another instance has it, which brings that one's window up.
 * Electron also fails to lock a full or read-only disk. That must not stop the game opening, so it
 * goes on unlocked, and this is asked again before every write.
 */
export function claimFolder(folder: string): boolean {
  if (app.hasSingleInstanceLock() || app.requestSingleInstanceLock() || !isHeld(folder)) return true;
  // Not `quit`, which would still run the ready and quit handlers, and write over the other's save.
  app.exit();
  return false;
}

function isHeld(folder: string): boolean {
  // There the lock is a file that exists only while its holder runs.
  if (process.platform === 'win32') return fs.existsSync(path.join(folder, 'lockfile'));
  try {
    const [, host, pid] = /^(.*)-(\d+)$/.exec(fs.readlinkSync(path.join(folder, 'SingletonLock'))) ?? [];
    return host !== os.hostname() || process.kill(Number(pid), 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
