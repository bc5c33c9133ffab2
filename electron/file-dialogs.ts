import { BrowserWindow, dialog, type FileFilter } from 'electron';
import fs from 'node:fs';
import path from 'node:path';
import type { ParcelKind } from '../shared/basics/parcel';
import { Refusal } from '../shared/basics/refusal';
import { asSentences, msg, msgFor, type Phrase } from '../shared/text/phrase';
import { describeTrouble, readText } from './saves/files';
import { say } from './say';

const TEXT_FILES = { name: msg('Donut Maker Clicker files'), extensions: ['txt', 'json'] };
const PICTURES = { name: msgFor('kind of file', 'Pictures'), extensions: ['png'] };
const ALL_FILES = { name: msg('All files'), extensions: ['*'] };

export async function pickFile(kind: ParcelKind): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(gameWindow(), {
    properties: ['openFile'],
    filters: [TEXT_FILES, ALL_FILES].map(sayFilter),
  });
  const [file] = filePaths;
  try {
    return file === undefined ? null : readText(file, kind);
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal('fileNotRead', asSentences(msg('That file could not be read.'), describeTrouble(error)));
  }
}

export async function saveFile(name: string, contents: string | Uint8Array): Promise<boolean> {
  const { canceled, filePath } = await dialog.showSaveDialog(gameWindow(), {
    // The name may hold a town's, which is the player's own text.
    defaultPath: name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '-'),
    filters: [sayFilter(path.extname(name) === '.png' ? PICTURES : TEXT_FILES)],
  });
  if (canceled) return false;
  // Written beside the target first, so that a full disk cannot ruin an earlier export of the same name.
  const draft = `${filePath}.draft`;
  try {
    fs.writeFileSync(draft, contents, { flush: true });
    fs.renameSync(draft, filePath);
    return true;
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw new Refusal(
      'fileNotWritten',
      asSentences(msg('That file could not be written.'), describeTrouble(error)),
    );
  }
}

function sayFilter({ name, extensions }: { name: Phrase; extensions: string[] }): FileFilter {
  return { name: say(name), extensions };
}

function gameWindow(): BrowserWindow {
  const [window] = BrowserWindow.getAllWindows();
  if (!window) throw new Refusal('windowClosed', msg('The window has closed.'));
  return window;
}
