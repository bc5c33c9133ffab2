import { dialog, type BrowserWindow, type FileFilter } from 'electron';
import fs from 'node:fs';
import type { ParcelKind } from '../shared/basics/parcel';
import { Refusal } from '../shared/basics/refusal';
import type { FileToSave } from '../shared/bridge';
import { asSentences, msg, msgFor, type Phrase } from '../shared/text/phrase';
import { readText, replaceFile } from './saves/files';
import { dateStamp } from './saves/stamps';
import { describeTrouble } from './saves/troubles';
import { say } from './say';
import { findGameWindow } from './window';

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

export async function pickFolder(): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(gameWindow(), {
    properties: ['openDirectory', 'createDirectory'],
  });
  return filePaths[0] ?? null;
}

export async function saveFile({ name, contents, dated }: FileToSave): Promise<boolean> {
  const offered = dated ? name.replace(/(?=\.\w+$)/, `-${dateStamp(Date.now())}`) : name;
  const { canceled, filePath } = await dialog.showSaveDialog(gameWindow(), {
    // The name may hold a town's, which is the player's own text.
    defaultPath: offered.replace(/[\p{Cc}<>:"/\\|?*]/gu, '-'),
    filters: [sayFilter(name.endsWith('.png') ? PICTURES : TEXT_FILES)],
  });
  if (canceled) return false;
  try {
    replaceFile(filePath, (draft) => fs.writeFileSync(draft, contents, { flush: true }));
    return true;
  } catch (error) {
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
  const window = findGameWindow();
  if (!window) throw new Refusal('windowClosed', msg('The window has closed.'));
  return window;
}
