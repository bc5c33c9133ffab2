import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../shared/basics/refusal';
import { DAY, HOUR, MINUTE } from '../../shared/basics/time';
import type { BackupReason } from '../../shared/bridge';
import type { Game } from '../../shared/game/state';
import type { Save } from '../../shared/save/format';
import { readSave } from '../../shared/save/read';
import { msg } from '../../shared/text/phrase';
import { fileStamp, listFiles, readText } from './files';
import type { WriteJson } from './write-json';

export interface Backup {
  name: string;
  /** Backups are ordered by this and not by date, which a wrong clock would muddle. */
  number: number;
  reason: BackupReason;
  madeAt: number;
}

const KEPT: Record<BackupReason, number> = {
  recent: 6,
  hourly: 12,
  daily: 14,
  reset: 5,
  import: 5,
  retire: 5,
  restore: 5,
};
const ROLLING = [
  { reason: 'daily', every: DAY },
  { reason: 'hourly', every: HOUR },
  { reason: 'recent', every: 5 * MINUTE },
] as const;

const BACKUP_NAME = /^(\d+)-([a-z]+)-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)Z\.json$/;

/** The backups/ folder. Each file is a whole save.json, named like 000042-hourly-2026-03-01T09-30-00Z.json. */
export class Backups {
  constructor(
    readonly folder: string,
    private readonly writeJson: WriteJson,
  ) {}

  /** Newest first. */
  list(): Backup[] {
    return listFiles(this.folder)
      .flatMap(parseName)
      .sort((a, b) => b.number - a.number);
  }

  open(name: string, onShiftAbandoned?: () => void): Game {
    if (!this.list().some((backup) => backup.name === name))
      throw new Refusal('noSuchBackup', msg('That backup is no longer there.'));
    return readSave(readText(path.join(this.folder, name), 'save'), onShiftAbandoned);
  }

  make(save: Save, reason: BackupReason): void {
    const earlier = this.list();
    const number = String((earlier[0]?.number ?? 0) + 1).padStart(6, '0');
    this.writeJson(path.join(this.folder, `${number}-${reason}-${fileStamp(save.advancedTo)}.json`), save);
    const surplus = earlier.filter((backup) => backup.reason === reason).slice(KEPT[reason] - 1);
    for (const { name } of surplus) fs.rmSync(path.join(this.folder, name), { force: true });
  }

  /** Makes the rarest kind that is due. A daily backup stands in for that hour's, and so on down. */
  roll(save: Save): void {
    const earlier = this.list();
    const due = ROLLING.find(({ every }, index) => {
      const standIns: BackupReason[] = ROLLING.slice(0, index + 1).map(({ reason }) => reason);
      const latest = earlier.find(({ reason }) => standIns.includes(reason));
      return !latest || Math.abs(save.advancedTo - latest.madeAt) >= every;
    });
    if (due) this.make(save, due.reason);
  }
}

function parseName(name: string): Backup[] {
  const [, number, reason = '', hour, minute, second] = BACKUP_NAME.exec(name) ?? [];
  const madeAt = Date.parse(`${hour}:${minute}:${second}Z`);
  return isReason(reason) && Number.isFinite(madeAt)
    ? [{ name, number: Number(number), reason, madeAt }]
    : [];
}

function isReason(word: string): word is BackupReason {
  return Object.hasOwn(KEPT, word);
}
