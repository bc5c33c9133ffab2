import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { Refusal } from '../../shared/basics/refusal';
import type { Alert, BackupReason } from '../../shared/bridge';
import type { Game } from '../../shared/game/state';
import { toSave } from '../../shared/save/format';
import { NewerSave, readSave } from '../../shared/save/read';
import type { Log } from '../log';
import { Backups } from './backups';
import { describeTrouble, errorCode, fileStamp, readText, removeDrafts } from './files';
import type { WriteJson } from './write-json';

const FAILURES_BEFORE_WARNING = 3;

/** save.json and its backups. Nothing here throws at the game loop, and nothing overwrites a file it could not open. */
export class SaveStore {
  readonly backups: Backups;
  private readonly file: string;
  private readonly alertsByKind = new Map<Alert['kind'], string>();
  private failures = 0;
  /** Set when save.json may be sound but cannot be opened: nothing is written for the rest of the run. */
  private heldBecause: string | undefined;
  /** Where a damaged save.json must be moved before anything takes its place. */
  private keepDamagedAs: string | undefined;

  constructor(
    readonly folder: string,
    private readonly writeJson: WriteJson,
    private readonly log: Log,
  ) {
    this.file = path.join(folder, 'save.json');
    this.backups = new Backups(path.join(folder, 'backups'), writeJson);
  }

  get alerts(): Alert[] {
    return [...this.alertsByKind].map(([kind, text]) => ({ kind, text }));
  }

  dismiss(kind: Alert['kind']): void {
    this.alertsByKind.delete(kind);
  }

  readonly noteAbandonedShift = (): void => {
    this.alertsByKind.set(
      'recovered',
      'Your unfinished Café shift no longer fits the Café, so it was abandoned. Everything else is as you left it.',
    );
  };

  /** The saved game, else the newest good backup, else `null`. */
  load(now: number): Game | null {
    this.quietly(() => [this.folder, this.backups.folder].forEach(removeDrafts));
    try {
      return readSave(readText(this.file, 'save'), this.noteAbandonedShift);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return this.recover('Your save file was missing.');
      this.log.warn('Could not open save.json:', error);
      if (error instanceof NewerSave) return this.hold(error.message);
      if (errorCode(error))
        return this.hold(
          `Your save could not be read: ${describeTrouble(error)}. Put that right, then start the game again.`,
        );
      const kept = `save.damaged-${fileStamp(now)}.json`;
      this.keepDamagedAs = path.join(this.folder, kept);
      const damage = `Your save was damaged. The file is kept in the save folder as ${kept}.`;
      this.alertsByKind.set(
        'recovered',
        `${damage} No backup could be opened, so this is a new game. If you have an export, import it in Settings.`,
      );
      return this.recover(damage);
    }
  }

  /** Returns `false` if the write failed and is worth trying again. */
  write(game: Game): boolean {
    if (this.heldBecause) return true;
    try {
      const save = toSave(game);
      this.moveDamagedAside();
      this.writeJson(this.file, save);
      this.failures = 0;
      this.dismiss('notSaving');
      this.quietly(() => this.backups.roll(save));
      return true;
    } catch (error) {
      this.noteFailure(error);
      return false;
    }
  }

  /** A backup before something drastic. If it cannot be made, the drastic thing is refused. */
  backUp(game: Game, reason: BackupReason): void {
    if (this.heldBecause) throw new Refusal(this.heldBecause);
    try {
      this.backups.make(toSave(game), reason);
    } catch (error) {
      this.log.error(`Could not back up before ${reason}:`, error);
      throw new Refusal(
        `Nothing was changed, because a backup could not be made first: ${describeFailure(error)}.`,
      );
    }
  }

  private recover(whatHappened: string): Game | null {
    for (const { name, madeAt } of this.backups.list()) {
      const game = this.quietly(() => this.backups.open(name));
      if (!game) continue;
      const when = new Date(madeAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
      this.log.info('Recovered from', name);
      this.alertsByKind.set(
        'recovered',
        `${whatHappened} The backup from ${when} was loaded, with all it has baked since.`,
      );
      return game;
    }
    return null;
  }

  private hold(reason: string): null {
    this.heldBecause = `${reason} The file is untouched, and nothing you do now will be saved.`;
    this.alertsByKind.set('notSaving', this.heldBecause);
    return null;
  }

  private moveDamagedAside(): void {
    if (this.keepDamagedAs && fs.existsSync(this.file)) fs.renameSync(this.file, this.keepDamagedAs);
    this.keepDamagedAs = undefined;
  }

  private noteFailure(error: unknown): void {
    this.failures += 1;
    if (this.failures <= FAILURES_BEFORE_WARNING) this.log.error('The save was not written:', error);
    if (this.failures !== FAILURES_BEFORE_WARNING) return;
    this.alertsByKind.set(
      'notSaving',
      `The game cannot save: ${describeFailure(error)}. Your last save is safe, and the game will keep trying.`,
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

function describeFailure(error: unknown): string {
  return error instanceof z.core.$ZodError
    ? 'it has reached a state that would not load again'
    : describeTrouble(error);
}
