import { app } from 'electron';
import { enableCompileCache } from 'node:module';
import path from 'node:path';

// In every Electron that the game runs on, but newer than the oldest Node that builds it.
declare module 'node:module' {
  function enableCompileCache(folder: string): unknown;
}

/**
 * Keeps main's compiled code for the next launch, beside Chromium's own. Node checks each entry
 * against its source and its checksum, and does without if the folder cannot be used.
 */
export function cacheCompiledCode(): void {
  // An AppImage runs from a new path each time, and would add to the cache at every launch.
  if (process.env.APPIMAGE) return;
  // macOS vouches for a signed app's code, so none may come from a folder that any program can write to.
  if (process.platform === 'darwin' && app.isPackaged) return;
  enableCompileCache(path.join(app.getPath('userData'), 'Code Cache', 'main'));
}
