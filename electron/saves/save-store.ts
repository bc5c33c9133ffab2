import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { Refusal } from '../../shared/basics/refusal';
import type { Alert, BackupReason, BackupView } from '../../shared/bridge';
import type { Game } from '../../shared/game/state';
import { toSave } from '../../shared/save/format';
import { NewerSave, readSave } from '../../shared/save/read';
import { asMoment, asSentences, msg, type Phrase } from '../../shared/text/phrase';
import type { Log } from '../log';
import { Alerts } from './alerts';
import { BackupViews } from './backup-views';
import { Backups } from './backups';
import { describeTrouble, errorCode, fileStamp, readText, removeDrafts } from './files';
import type { WriteJson } from './write-json';

const FAILURES_BEFORE_WARNING = 3;

/** save.json and its backups. Nothing here throws at the game loop, and nothing overwrites a file it could not open. */
export class SaveStore {
  readonly backups: Backups;
  private readonly file: string;
  private readonly views: BackupViews;
  private readonly raised = new Alerts();
  private failures = 0;
  /** Set when save.json may be sound but cannot be opened: nothing is written for the rest of the run. */
  private heldBecause: Refusal | undefined;
  /** Where a damaged save.json must be moved before anything takes its place. */
  private keepDamagedAs: string | undefined;

  constructor(
    readonly folder: string,
    private readonly writeJson: WriteJson,
    private readonly log: Log,
  ) {
    this.file = path.join(folder, 'save.json');
    this.backups = new Backups(path.join(folder, 'backups'), writeJson);
    this.views = new BackupViews(this.backups);
  }

  get alerts(): Alert[] {
    return this.raised.all;
  }

  dismiss(kind: Alert['kind']): void {
    this.raised.clear((alert) => alert.kind === kind);
  }

  viewBackups(): Promise<BackupView[]> {
    return this.views.list();
  }

  readonly noteAbandonedShift = (): void => {
    this.raised.raise(
      'shiftAbandoned',
      msg(
        'Your unfinished Café shift no longer fits the Café, so it was abandoned. Everything else is as you left it.',
      ),
    );
  };

  /** The saved game, else the newest good backup, else `null`. */
  load(now: number): Game | null {
    this.quietly(() => [this.folder, this.backups.folder].forEach(removeDrafts));
    try {
      return readSave(readText(this.file, 'save'), this.noteAbandonedShift);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return this.recover(msg('Your save file was missing.'));
      this.log.warn('Could not open save.json:', error);
      if (error instanceof NewerSave) return this.hold('newerSave', error.reason);
      if (errorCode(error))
        return this.hold(
          'unreadableSave',
          asSentences(
            msg('Your save could not be read.'),
            describeTrouble(error),
            msg('Put that right, then start the game again.'),
          ),
        );
      const kept = `save.damaged-${fileStamp(now)}.json`;
      this.keepDamagedAs = path.join(this.folder, kept);
      const damage = msg('Your save was damaged. The file is kept in the save folder as {file}.', {
        file: kept,
      });
      const game = this.recover(damage);
      if (!game)
        this.raised.raise(
          'startedAnew',
          asSentences(
            damage,
            msg(
              'No backup could be opened, so this is a new game. If you have an export, import it in Settings.',
            ),
          ),
        );
      return game;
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
    if (this.heldBecause) throw this.heldBecause;
    try {
      this.backups.make(toSave(game), reason);
    } catch (error) {
      this.log.error(`Could not back up before ${reason}:`, error);
      throw new Refusal(
        'notBackedUp',
        asSentences(
          msg('Nothing was changed, because a backup could not be made first.'),
          describeFailure(error),
        ),
      );
    }
  }

  private recover(whatHappened: Phrase): Game | null {
    for (const { name, madeAt } of this.backups.list()) {
      const game = this.quietly(() => this.backups.open(name));
      if (!game) continue;
      this.log.info('Recovered from', name);
      this.raised.raise(
        'backupLoaded',
        asSentences(
          whatHappened,
          msg('The backup from {time} was loaded, with all it has baked since.', { time: asMoment(madeAt) }),
        ),
      );
      return game;
    }
    return null;
  }

  private hold(id: 'newerSave' | 'unreadableSave', reason: Phrase): null {
    const text = asSentences(reason, msg('The file is untouched, and nothing you do now will be saved.'));
    this.heldBecause = new Refusal(id, text);
    this.raised.raise(id, text);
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
    this.raised.raise(
      'writesFailing',
      asSentences(
        msg('The game cannot save.'),
        describeFailure(error),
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

function describeFailure(error: unknown): Phrase {
  return error instanceof z.core.$ZodError
    ? msg('It has reached a state that would not load again.')
    : describeTrouble(error);
}
