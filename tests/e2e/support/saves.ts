import fs from 'node:fs';
import path from 'node:path';
import { toSave } from '../../../shared/save/format';
import { readSave } from '../../../shared/save/read';

export function writeGame(folder, game) {
  fs.writeFileSync(path.join(folder, 'save.json'), JSON.stringify(toSave(game)));
}

/** The game as it stands on disk. */
export function savedGame(folder) {
  return readSave(fs.readFileSync(path.join(folder, 'save.json'), 'utf8'));
}
