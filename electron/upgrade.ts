import { app } from 'electron';
import fs from 'node:fs';
import { SECOND } from '../shared/basics/time';
import type { Alert } from '../shared/bridge';
import { msg } from '../shared/text/phrase';
import { restart } from './restart';

const UPGRADED: Alert = {
  id: 'upgraded',
  kind: 'needsRestart',
  text: msg(
    'The game has been updated, and some screens will not open until you restart it. Nothing will be lost.',
  ),
};
const UNINSTALLED: Alert = {
  id: 'uninstalled',
  kind: 'uninstalled',
  text: msg('The game has been uninstalled, so some screens will not open. Your save is kept.'),
};

let startedWith: string | undefined;
let lastLook = { at: -Infinity, archive: startedWith };

/**
 * A package manager replaces the archive under a running game, and Electron goes on reading it by the old one's
 * index. No page can load after that, so a new window is had by restarting.
 */
export function watchForUpgrade(): void {
  if (!app.isPackaged) return;
  startedWith = identifyArchive();
  app.on('browser-window-created', () => {
    if (identifyArchive() !== startedWith) setImmediate(restart);
  });
}

/** Asked with every update to a page, so it costs nothing in the tray. */
export function upgradeAlerts(): Alert[] {
  if (startedWith === undefined) return [];
  const now = performance.now();
  if (now - lastLook.at >= SECOND / 2) lastLook = { at: now, archive: identifyArchive() };
  if (lastLook.archive === startedWith) return [];
  return [lastLook.archive === undefined ? UNINSTALLED : UPGRADED];
}

function identifyArchive(): string | undefined {
  // Or Electron would answer for the folder inside it.
  process.noAsar = true;
  try {
    const { ino, size, mtimeMs } = fs.statSync(app.getAppPath());
    return [ino, size, mtimeMs].join();
  } catch {
    return undefined;
  } finally {
    process.noAsar = false;
  }
}
