import fs from 'node:fs';
import path from 'node:path';
import { refuseOversized, type ParcelKind } from '../../shared/basics/parcel';
import { Refusal } from '../../shared/basics/refusal';
import { msg, type Phrase } from '../../shared/text/phrase';
import { decodeText } from '../decode-text';

/** Refuses an oversized file before reading any of it. */
export function readText(file: string, kind: ParcelKind): string {
  refuseOversized(kind, fs.statSync(file).size);
  return decodeText(fs.readFileSync(file));
}

export function listFiles(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/** Clears what a kill in mid-write leaves behind. */
export function removeDrafts(folder: string): void {
  for (const name of listFiles(folder).filter((name) => name.includes('.draft.json'))) {
    fs.rmSync(path.join(folder, name), { force: true });
  }
}

/** A time that is safe in a file's name on every system: 2026-03-01T09-30-00Z. */
export function fileStamp(time: number): string {
  return `${new Date(time).toISOString().slice(0, 19).replaceAll(':', '-')}Z`;
}

const DISK_FULL = msg('The disk is full.');
const DENIED = msg('Permission was denied.');
const DISK_TROUBLES: Record<string, Phrase> = {
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EROFS: msg('The folder is read-only.'),
  EACCES: DENIED,
  EPERM: DENIED,
  EBUSY: msg('Another program is using the file.'),
  ENOENT: msg('The file or its folder is not there.'),
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a read or write failed, as a sentence for the player. */
export function describeTrouble(error: unknown): Phrase {
  if (error instanceof Refusal) return error.reason;
  const code = errorCode(error);
  return DISK_TROUBLES[code] ?? msg('The system reported “{fault}”.', { fault: code || String(error) });
}
