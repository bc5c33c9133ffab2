import fs from 'node:fs';
import path from 'node:path';
import { asMoment, msg } from '../../shared/text/phrase';
import type { Alerts } from './alerts';
import type { Backups } from './backups';

/**
 * Tells the player of a file that was put in save.json's place while the game ran, and is now a backup.
 * It is often found only as the game quits, so an empty file stands for the news until that is dismissed.
 */
export class FoundSaves {
  private readonly untold: string;

  constructor(
    private readonly backups: Backups,
    private readonly alerts: Alerts,
  ) {
    this.untold = path.join(backups.folder, 'untold');
  }

  tellUntilDismissed(): void {
    this.tell();
    fs.writeFileSync(this.untold, '');
  }

  tellIfUntold(): void {
    if (fs.existsSync(this.untold)) this.tell();
  }

  forgetIfDismissed(): void {
    if (!this.alerts.has('saveFound') && !this.alerts.has('junkFound'))
      fs.rmSync(this.untold, { force: true });
  }

  private tell(): void {
    const found = this.backups.list().find(({ reason }) => reason === 'found');
    if (!found) return;
    this.alerts.clear('saveFound', 'junkFound');
    try {
      this.backups.open(found.name);
      this.alerts.raise(
        'saveFound',
        msg(
          'Another save was put in place of this game’s while it was running. To play that one, open Settings and restore the backup “Found in the folder, {time}”.',
          { time: asMoment(found.madeAt) },
        ),
      );
    } catch {
      this.alerts.raise(
        'junkFound',
        msg(
          'A file that will not open was put in place of your save. Your game is safe, and that file is kept in the backups folder as {file}.',
          { file: found.name },
        ),
      );
    }
  }
}
