import fs from 'node:fs';
import path from 'node:path';
import type { Game } from '../../shared/game/state';
import { NewerSave, readSave } from '../../shared/save/read';
import { asMoment, asSentences, msg, type Phrase } from '../../shared/text/phrase';
import type { Log } from '../log';
import type { Alerts } from './alerts';
import type { Backup } from './backup-policy';
import type { Backups } from './backups';
import type { SaveFile } from './save-file';
import { timeStamp } from './stamps';
import { describeTrouble, errorCode } from './troubles';

interface Surroundings {
  file: SaveFile;
  backups: Backups;
  alerts: Alerts;
  log: Log;
}

interface Opening {
  game: Game | null;
  /** Where a damaged save.json must be copied before anything takes its place. */
  keepDamagedAs?: string;
}

/** The saved game, else the newest good backup, else none. Anything but the first is explained in an alert. */
export function openGame(surroundings: Surroundings, now: number): Opening {
  const { file, backups, alerts, log } = surroundings;
  try {
    const text = file.read();
    if (text !== null) return { game: readSave(text, alerts.noteAbandonedShift) };
  } catch (error) {
    log.warn('Could not open save.json:', error);
    if (error instanceof NewerSave) alerts.stopSaving('newerSave', error.reason);
    else if (errorCode(error)) alerts.stopSaving('unreadableSave', describeUnreadable(file, error));
    else return recoverFromDamage(surroundings, now);
    return { game: null };
  }
  const isFirstLaunch = backups.areNone();
  return { game: isFirstLaunch ? null : recover(surroundings, msg('Your save file was missing.')) };
}

function describeUnreadable(file: SaveFile, error: unknown): Phrase {
  return asSentences(
    msg('Your save could not be read from {file}.', { file: file.path }),
    errorCode(error) === 'ENOENT'
      ? msg('It is a link to a folder that is not there.')
      : describeTrouble(error),
    msg('Put that right, then start the game again.'),
  );
}

function recoverFromDamage(surroundings: Surroundings, now: number): Opening {
  const beside = (name: string) => path.join(path.dirname(surroundings.file.path), name);
  let name = `save.damaged-${timeStamp(now)}.json`;
  // A clock that has stopped would give two the same name.
  for (let copy = 2; fs.existsSync(beside(name)); copy++)
    name = `save.damaged-${timeStamp(now)}-${copy}.json`;
  const damage = msg('Your save was damaged. The file is kept in the save folder as {file}.', { file: name });
  return { game: recover(surroundings, damage), keepDamagedAs: beside(name) };
}

function recover({ backups, alerts, log }: Surroundings, whatHappened: Phrase): Game | null {
  for (const { name, madeAt } of recoverable(backups, log)) {
    try {
      const game = backups.open(name, alerts.noteAbandonedShift);
      log.info('Recovered from', name);
      const loaded = msg('The backup from {time} was loaded, with all it has baked since.', {
        time: asMoment(madeAt),
      });
      alerts.raise('backupLoaded', asSentences(whatHappened, loaded));
      return game;
    } catch (error) {
      log.warn(`Could not open ${name}:`, error);
      if (!(error instanceof NewerSave)) continue;
      // Playing on would thin out backups that an update could open.
      alerts.stopSaving('newerSave', asSentences(whatHappened, error.reason));
      return null;
    }
  }
  const anew = msg(
    'No backup could be opened, so this is a new game. If you have an export, import it in Settings.',
  );
  alerts.raise('startedAnew', asSentences(whatHappened, anew));
  return null;
}

/** A file that was found in the save's place, or not chosen, may be another game altogether, so it is tried last. */
function recoverable(backups: Backups, log: Log) {
  const isOther = ({ reason }: Backup) => Number(reason === 'found' || reason === 'unchosen');
  try {
    return backups.list().sort((a, b) => isOther(a) - isOther(b));
  } catch (error) {
    log.warn('Could not list the backups:', error);
    return [];
  }
}
