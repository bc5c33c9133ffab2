import * as z from 'zod';
import { packParcel, refuseOversized, unpackParcel } from '../basics/parcel';
import { Refusal } from '../basics/refusal';
import type { Game } from '../game/state';
import { toSave } from '../save/format';
import { NewerSave, openSave } from '../save/read';

const LONGEST_COMPUTER_NAME = 64;

/** Services name their conflict copies by adding to the stem. iCloud stands `.NAME.icloud` in for an online-only file. */
const FILE_NAME = /^donut-sync-([0-9a-f]{12}).*\.txt$/i;
const PLACEHOLDER = /^\.(.+)\.icloud$/;

const signedSchema = z.object({ computer: z.string().trim().min(1) });

/**
 * - `arriving`: empty, cut short, damaged or out of reach, as a file is while a service copies it.
 * - `newer`: from a later version of the game.
 * - `unusable`: whole, but too big or not a game. Waiting will not help.
 */
export type FileFault = 'arriving' | 'newer' | 'unusable';

/** What a file holds. `computer` is the name of the one that wrote it, where that can be told. */
export type SyncFile = { computer: string | null } & ({ game: Game } | { fault: FileFault });

export function syncFileName(computerId: string): string {
  return `donut-sync-${computerId}.txt`;
}

/** Of all the names in a folder, those of the game's files, each with the id of the computer that wrote it. */
export function syncFilesAmong(names: string[]): Map<string, string> {
  return new Map(
    names.toSorted().flatMap((listed) => {
      const name = listed.replace(PLACEHOLDER, '$1');
      const id = FILE_NAME.exec(name)?.[1];
      return id ? [[name, id.toLowerCase()]] : [];
    }),
  );
}

/** An export like any other, so that it can also be imported by hand, with the name of the computer. */
export function writeSyncFile(game: Game, computer: string): string {
  const text = packParcel('save', { ...toSave(game), computer });
  refuseOversized('save', text.length);
  return text;
}

export function readSyncFile(text: string): SyncFile {
  let contents: unknown;
  try {
    contents = unpackParcel('save', text);
  } catch (error) {
    return { computer: null, fault: faultOf(error) };
  }
  const computer = signedSchema.safeParse(contents).data?.computer.slice(0, LONGEST_COMPUTER_NAME) ?? null;
  try {
    return { computer, game: openSave(contents) };
  } catch (error) {
    return { computer, fault: error instanceof NewerSave ? 'newer' : 'unusable' };
  }
}

/** What it means that a file could not be read or unpacked. */
export function faultOf(error: unknown): FileFault {
  return error instanceof Refusal && ['tooBig', 'otherKind'].includes(error.id) ? 'unusable' : 'arriving';
}
