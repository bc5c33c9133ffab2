// Never to be loaded after the app is ready: its exit hook would take SIGTERM from Electron, and the game would quit unsaved.
import Store from 'electron-store';
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../shared/basics/refusal';
import { msg } from '../../shared/text/phrase';
import { replaceFile } from './files';
import { whenFree } from './when-free';

export type WriteJson = (file: string, data: object) => void;

/**
 * On a nearly full disk electron-store writes a fragment and reports success, so it only ever writes
 * a draft, which takes the file's place once it has been read back whole.
 */
export const writeJson: WriteJson = (file, data) => {
  const text = JSON.stringify(data);
  replaceFile(file, (draft) => {
    const { dir, name } = path.parse(draft);
    new Store({ cwd: dir, name, serialize: () => text }).store = { ...data };
    if (whenFree(() => fs.readFileSync(draft, 'utf8')) !== text)
      throw new Refusal('notWrittenWhole', msg('The disk is full or failing.'));
  });
};
