// Never to be loaded after the app is ready: its exit hook would take SIGTERM from Electron, and the game would quit unsaved.
import Store from 'electron-store';
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../shared/basics/refusal';
import { msg } from '../../shared/text/phrase';

export type WriteJson = (file: string, data: object) => void;

/**
 * Replaces `file` or throws, and never leaves it half written. On a nearly full disk electron-store
 * writes a fragment and reports success, so it only ever writes a draft, which takes the file's
 * place once it has been read back whole.
 */
export const writeJson: WriteJson = (file, data) => {
  const text = JSON.stringify(data);
  const { dir, name } = path.parse(file);
  const draft = path.join(dir, `${name}.draft.json`);
  try {
    // The store's constructor would choke on a draft that a crash left behind.
    fs.rmSync(draft, { force: true });
    new Store({ cwd: dir, name: `${name}.draft`, serialize: () => text }).store = { ...data };
    if (fs.readFileSync(draft, 'utf8') !== text)
      throw new Refusal('notWrittenWhole', msg('The disk is full or failing.'));
    fs.renameSync(draft, file);
  } finally {
    if (fs.existsSync(draft)) fs.rmSync(draft, { force: true });
  }
};
