import path from 'node:path';
import { Refusal } from '../../shared/basics/refusal';
import type { Alert, BackupReason, BackupView } from '../../shared/bridge';
import type { Game } from '../../shared/game/state';
import { toSave, type Save } from '../../shared/save/format';
import { NewerSave, readSave } from '../../shared/save/read';
import { asSentences, msg } from '../../shared/text/phrase';
import type { Log } from '../log';
import { Alerts } from './alerts';
import { BackupViews } from './backup-views';
import { Backups } from './backups';
import { copyFile, readText, removeDrafts } from './files';
import { FoundSaves } from './found-saves';
import { openGame } from './opening';
import { SaveFile } from './save-file';
import { describeTrouble } from './troubles';
import type { WriteJson } from './write-json';

const FAILURES_BEFORE_WARNING = 3;

/** save.json and its backups. Nothing here throws at the game loop, and no file but its own is ever lost. */
export class SaveStore {
  readonly backups: Backups;
  private readonly file: SaveFile;
  private readonly views: BackupViews;
  private readonly found: FoundSaves;
  private readonly raised = new Alerts();
  readonly noteAbandonedShift = this.raised.noteAbandonedShift;
  private failures = 0;
  private keepDamagedAs: string | undefined;

  constructor(
    readonly folder: string,
    writeJson: WriteJson,
    private readonly log: Log,
  ) {
    this.file = new SaveFile(folder, writeJson);
    this.backups = new Backups(path.join(folder, 'backups'), writeJson, log);
    this.views = new BackupViews(this.backups);
    this.found = new FoundSaves(this.backups, this.raised);
  }

  get alerts(): Alert[] {
    return this.raised.all;
  }

  get hasStoppedSaving(): boolean {
    return this.raised.savingStopped !== undefined;
  }

  noteChoiceElsewhere(): void {
    this.raised.raise(
      'chosenElsewhere',
      msg(
        'A different game was chosen on another computer, and this one has followed. The game that was here is in Settings, as the backup “Not chosen”.',
      ),
    );
  }

  /** One piece of news by its id, or with `null` all of them. */
  dismiss(id: string | null): void {
    this.raised.dismiss(id);
    this.quietly(() => this.found.forgetIfDismissed());
  }

  viewBackups(): Promise<BackupView[]> {
    return this.views.list();
  }

  /** The saved game, else the newest good backup, else `null`. */
  load(now: number): Game | null {
    const { file, backups, log } = this;
    for (const folder of [this.folder, backups.folder]) this.quietly(() => removeDrafts(folder));
    this.quietly(() => file.removeDrafts());
    const { game, keepDamagedAs } = openGame({ file, backups, alerts: this.raised, log }, now);
    this.keepDamagedAs = keepDamagedAs;
    this.quietly(() => this.found.tellIfUntold());
    return game;
  }

  holdsStranger(): boolean {
    return this.quietly(() => this.file.holdsStranger()) ?? true;
  }

  /** Returns `false` if the write failed and is worth trying again. */
  write(game: Game): boolean {
    if (this.raised.savingStopped) return true;
    try {
      const save = toSave(game);
      if (this.file.holdsStranger()) this.keepStranger(save);
      if (this.raised.savingStopped) return true;
      this.keepAnyDamaged();
      this.file.write(save);
      this.failures = 0;
      this.raised.clear('writesFailing');
      this.rollBackups(save);
      return true;
    } catch (error) {
      this.noteFailure(error);
      return false;
    }
  }

  /** A backup before something drastic. If it cannot be made, the drastic thing is refused. */
  backUp(game: Game, reason: BackupReason): void {
    if (this.raised.savingStopped) throw this.raised.savingStopped;
    try {
      this.backups.make(toSave(game), reason);
    } catch (error) {
      this.log.error(`Could not back up before ${reason}:`, error);
      const refusal = msg('Nothing was changed, because a backup could not be made first.');
      throw new Refusal('notBackedUp', asSentences(refusal, describeTrouble(error)));
    }
  }

  /** A save from a newer version stays where it is, so then it is our own game that goes into the backups. */
  private keepStranger(ours: Save): void {
    this.keepDamagedAs = undefined;
    try {
      readSave(readText(this.file.path, 'save'));
    } catch (error) {
      if (error instanceof NewerSave) {
        this.backups.make(ours, 'recent');
        const replaced = msg('Another save was put in place of this game’s, which is now the latest backup.');
        return this.raised.stopSaving('newerSave', asSentences(replaced, error.reason));
      }
    }
    this.backups.copyIn(this.file.path, 'found', ours.advancedTo);
    this.file.markKept();
    this.quietly(() => this.found.tellUntilDismissed());
  }

  private keepAnyDamaged(): void {
    if (this.keepDamagedAs && this.file.exists()) copyFile(this.file.path, this.keepDamagedAs);
    this.keepDamagedAs = undefined;
  }

  private rollBackups(save: Save): void {
    try {
      this.backups.roll(save);
      this.raised.clear('backupsFailing');
    } catch (error) {
      if (!this.raised.has('backupsFailing')) this.log.error('A backup was not made:', error);
      const warning = msg('Your game is saved, but backups cannot be made in {folder}.', {
        folder: this.backups.folder,
      });
      this.raised.raise('backupsFailing', asSentences(warning, describeTrouble(error)));
    }
  }

  private noteFailure(error: unknown): void {
    this.failures += 1;
    if (this.failures <= FAILURES_BEFORE_WARNING) this.log.error('The save was not written:', error);
    if (this.failures < FAILURES_BEFORE_WARNING) return;
    this.raised.clear('backupsFailing');
    this.raised.raise(
      'writesFailing',
      asSentences(
        msg('The game cannot save.'),
        describeTrouble(error),
        msg('Your last save is safe, and the game will keep trying.'),
      ),
    );
  }

  /** For chores whose failure must not stop a load or a save. */
  private quietly<Result>(chore: () => Result): Result | undefined {
    try {
      return chore();
    } catch (error) {
      this.log.warn(error);
      return undefined;
    }
  }
}
