import fs from 'node:fs';
import path from 'node:path';
import { readImport } from '../../../shared/save/read';
import { syncFilesAmong } from '../../../shared/sync/file';

export function makeFolder(...parts) {
  const folder = path.join(...parts);
  fs.mkdirSync(folder, { recursive: true });
  return folder;
}

/** Has the game in `userData` start with a sync folder chosen. */
export function presetSyncFolder(userData, syncFolder) {
  fs.writeFileSync(path.join(userData, 'settings.json'), JSON.stringify({ settings: { syncFolder } }));
}

export function syncFilesIn(folder) {
  return [...syncFilesAmong(fs.readdirSync(folder)).keys()];
}

export function gameIn(folder, name) {
  return readImport(fs.readFileSync(path.join(folder, name), 'utf8'));
}
