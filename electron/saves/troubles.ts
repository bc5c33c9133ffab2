import * as z from 'zod';
import { Refusal } from '../../shared/basics/refusal';
import { msg, type Phrase } from '../../shared/text/phrase';

const DISK_FULL = msg('The disk is full.');
const DENIED = msg('Permission was denied.');
const FOLDER_IN_THE_WAY = msg('There is a folder where a file should be.');
const FILE_IN_THE_WAY = msg('There is a file where a folder should be.');

const TROUBLES: Record<string, Phrase> = {
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EROFS: msg('The folder is read-only.'),
  EACCES: DENIED,
  EPERM: DENIED,
  EBUSY: msg('Another program is using the file.'),
  ENOENT: msg('The file or its folder is not there.'),
  EISDIR: FOLDER_IN_THE_WAY,
  ERR_FS_EISDIR: FOLDER_IN_THE_WAY,
  ENOTDIR: FILE_IN_THE_WAY,
  EEXIST: FILE_IN_THE_WAY,
  ELOOP: msg('A link leads back to itself.'),
  ENAMETOOLONG: msg('The name is too long.'),
  EIO: msg('The disk is failing or has been unplugged.'),
};

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a read or write failed, as a sentence for the player. */
export function describeTrouble(error: unknown): Phrase {
  if (error instanceof Refusal) return error.reason;
  if (error instanceof z.core.$ZodError)
    return msg('The game has reached a state that would not load again.');
  const code = errorCode(error);
  return TROUBLES[code] ?? msg('The system reported “{fault}”.', { fault: code || String(error) });
}
