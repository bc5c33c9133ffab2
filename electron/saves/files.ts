import fs from 'node:fs';
import path from 'node:path';
import { refuseOversized, type ParcelKind } from '../../shared/basics/parcel';
import { decodeText } from '../decode-text';
import { errorCode } from './troubles';
import { whenFree } from './when-free';

/** Refuses an oversized file before reading any of it. */
export function readText(file: string, kind: ParcelKind): string {
  refuseOversized(kind, fs.statSync(file).size);
  return decodeText(whenFree(() => fs.readFileSync(file)));
}

/** A folder that is not there holds nothing. One that cannot be read is an error. */
export function listFiles(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}

/** Where a path really leads, even through a symbolic link to a file that is yet to be made. */
export function followLinks(file: string): string {
  try {
    return fs.realpathSync(file);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
    const target = path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file));
    // Throws if the target's folder is missing too: it may be on a drive that is not plugged in.
    return followLinks(path.join(fs.realpathSync(path.dirname(target)), path.basename(target)));
  }
}

/** Replaces `file` or throws, and never leaves it half written. A symbolic link is written through, and stays one. */
export function replaceFile(file: string, writeDraft: (draft: string) => void): void {
  const target = followLinks(file);
  const draft = draftOf(target);
  try {
    whenFree(() => {
      fs.rmSync(draft, { force: true });
      writeDraft(draft);
    });
    whenFree(() => fs.renameSync(draft, target));
  } finally {
    if (fs.existsSync(draft)) fs.rmSync(draft, { force: true });
  }
}

export function copyFile(from: string, to: string): void {
  fs.mkdirSync(path.dirname(to), { recursive: true });
  replaceFile(to, (draft) => fs.copyFileSync(from, draft));
}

/** Clears what a kill in mid-write leaves behind, of any file in a folder of ours or else only of `file`. */
export function removeDrafts(folder: string, file?: string): void {
  const isDraft = (name: string) =>
    file ? name.startsWith(path.basename(draftOf(file))) : name.includes('.draft.json');
  for (const name of listFiles(folder).filter(isDraft)) fs.rmSync(path.join(folder, name), { force: true });
}

function draftOf(file: string): string {
  return `${file.replace(/\.json$/, '')}.draft.json`;
}
