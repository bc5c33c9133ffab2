import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refusal } from '../../shared/basics/refusal';
import type { BackupView } from '../../shared/bridge';
import { summarise, type SaveSummary } from '../../shared/save/summary';
import { asSentences, msg } from '../../shared/text/phrase';
import type { Backup } from './backup-policy';
import type { Backups } from './backups';
import { describeTrouble } from './troubles';

/** What each backup holds. Opening one is slow, so main opens one a turn, and only if the file has changed. */
export class BackupViews {
  private known = new Map<string, SaveSummary | null>();

  constructor(private readonly backups: Backups) {}

  async list(): Promise<BackupView[]> {
    const listed = new Map<string, SaveSummary | null>();
    const views: BackupView[] = [];
    for (const { name, reason, madeAt } of this.listOrRefuse()) {
      const key = this.keyOf(name);
      let summary = this.known.get(key);
      if (!summary) {
        await nextTurn();
        summary = this.summarise(name);
      }
      listed.set(key, summary);
      views.push({ name, reason, madeAt, summary });
    }
    this.known = listed;
    return views;
  }

  private listOrRefuse(): Backup[] {
    try {
      return this.backups.list();
    } catch (error) {
      throw new Refusal(
        'backupsNotListed',
        asSentences(msg('The backups could not be read.'), describeTrouble(error)),
      );
    }
  }

  private keyOf(name: string): string {
    try {
      const { size, mtimeMs } = fs.statSync(path.join(this.backups.folder, name));
      return [name, size, mtimeMs].join();
    } catch {
      return name;
    }
  }

  private summarise(name: string): SaveSummary | null {
    try {
      return summarise(this.backups.open(name));
    } catch {
      return null;
    }
  }
}
