import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { Refusal } from '../../shared/basics/refusal';
import type { BackupReason } from '../../shared/bridge';
import type { Game } from '../../shared/game/state';
import type { Save } from '../../shared/save/format';
import { readSave } from '../../shared/save/read';
import { asSentences, msg } from '../../shared/text/phrase';
import type { Log } from '../log';
import { backupDue, isBackupReason, surplusAfter, type Backup } from './backup-policy';
import { copyFile, listFiles, readText } from './files';
import { readTimeStamp, timeStamp } from './stamps';
import { describeTrouble, errorCode } from './troubles';
import type { WriteJson } from './write-json';

const BACKUP_NAME = /^(\d+)-([a-z]+)-(.+)\.json$/;

/** When a save was made, by a time that no wrong clock turns back. Format 2 has no `clock`. */
const steadyTimeSchema = z
  .object({ advancedTo: z.number(), clock: z.object({ offset: z.number() }).optional() })
  .transform(({ advancedTo, clock }) => advancedTo + (clock?.offset ?? 0));

/** The backups/ folder. Each file is a whole save.json, named like 000042-hourly-2026-03-01T09-30-00+0100.json. */
export class Backups {
  private readonly steadyTimes = new Map<string, number>();

  constructor(
    readonly folder: string,
    private readonly writeJson: WriteJson,
    private readonly log: Log,
  ) {}

  /** Newest first. */
  list(): Backup[] {
    return listFiles(this.folder)
      .flatMap(parseName)
      .sort((a, b) => b.number - a.number);
  }

  /** Certainly none: not merely none that can be reached or recognised. */
  areNone(): boolean {
    try {
      return (
        !fs.lstatSync(this.folder, { throwIfNoEntry: false }) || fs.readdirSync(this.folder).length === 0
      );
    } catch {
      return false;
    }
  }

  open(name: string, onShiftAbandoned?: () => void): Game {
    try {
      if (this.list().some((backup) => backup.name === name))
        return readSave(this.read(name), onShiftAbandoned);
    } catch (error) {
      if (!errorCode(error)) throw error;
      throw new Refusal(
        'backupNotRead',
        asSentences(msg('That backup could not be read.'), describeTrouble(error)),
      );
    }
    throw new Refusal('noSuchBackup', msg('That backup is no longer there.'));
  }

  make(save: Save, reason: BackupReason): void {
    this.add(reason, save.advancedTo, (file) => this.writeJson(file, save));
  }

  /** Keeps a file exactly as it is, whatever it holds. */
  copyIn(original: string, reason: BackupReason, now: number): void {
    this.add(reason, now, (file) => copyFile(original, file));
  }

  /** Makes a backup if one is due. */
  roll(save: Save): void {
    const now = steadyTimeSchema.parse(save);
    const due = backupDue(this.list(), ({ name }) => Math.abs(now - this.steadyTimeOf(name)));
    if (due) this.make(save, due);
  }

  private add(reason: BackupReason, madeAt: number, write: (file: string) => void): void {
    const earlier = this.list();
    const number = (earlier[0]?.number ?? 0) + 1;
    const name = `${String(number).padStart(6, '0')}-${reason}-${timeStamp(madeAt)}.json`;
    write(path.join(this.folder, name));
    this.steadyTimes.clear();
    for (const surplus of surplusAfter({ name, number, reason, madeAt }, earlier)) {
      try {
        fs.rmSync(path.join(this.folder, surplus.name), { force: true });
      } catch (error) {
        this.log.warn(`Could not remove ${surplus.name}:`, error);
      }
    }
  }

  private steadyTimeOf(name: string): number {
    try {
      const time = this.steadyTimes.get(name) ?? steadyTimeSchema.parse(JSON.parse(this.read(name)));
      this.steadyTimes.set(name, time);
      return time;
    } catch {
      // A damaged backup is as good as none.
      return -Infinity;
    }
  }

  private read(name: string): string {
    return readText(path.join(this.folder, name), 'save');
  }
}

function parseName(name: string): Backup[] {
  const [, number, reason = '', stamp = ''] = BACKUP_NAME.exec(name) ?? [];
  const madeAt = readTimeStamp(stamp);
  return isBackupReason(reason) && Number.isFinite(madeAt)
    ? [{ name, number: Number(number), reason, madeAt }]
    : [];
}
