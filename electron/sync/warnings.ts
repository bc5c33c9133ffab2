import type { Alert } from '../../shared/bridge';
import type { SyncView } from '../../shared/sync/view';
import { asSentences, msg, type Phrase } from '../../shared/text/phrase';
import { describeTrouble, errorCode } from '../saves/troubles';

/** What the game was doing when it failed. */
export type Step = 'read' | 'follow' | 'write';

const PLAYS_ON = msg('Your game is saved on this computer, and will sync again when it can.');

export function describeFailure(step: Step, error: unknown, folder: string): Phrase {
  if (step === 'follow')
    return asSentences(msg('The game in the sync folder is further on.'), describeTrouble(error));
  if (errorCode(error) === 'ENOENT')
    return msg('The sync folder {folder} is not there. Is it unplugged, renamed or signed out?', { folder });
  if (errorCode(error) === 'ETIMEDOUT') return msg('The sync folder {folder} is not answering.', { folder });
  const failure =
    step === 'read'
      ? msg('The sync folder {folder} cannot be read.', { folder })
      : msg('The sync folder {folder} cannot be written to.', { folder });
  return asSentences(failure, describeTrouble(error));
}

/** Each stays for as long as it is true. None is urgent enough for a notification. */
export function alertsFor({ trouble, computers, question }: SyncView): Alert[] {
  const alerts: Alert[] = [];
  if (trouble) alerts.push({ id: 'syncFailing', kind: 'notSyncing', text: asSentences(trouble, PLAYS_ON) });
  if (computers.some(({ fault }) => fault === 'newer')) {
    const text = msg(
      'Another computer has a newer version of Donut Maker Clicker. Update this one to carry on from its game.',
    );
    alerts.push({ id: 'syncNewer', kind: 'notSyncing', text });
  }
  if (question) {
    const text = msg('The sync folder holds a different game. Both are safe until you choose.');
    alerts.push({ id: 'syncQuestion', kind: 'syncQuestion', text });
  }
  return alerts;
}
