import type { Alert } from '../../shared/bridge';
import type { Phrase } from '../../shared/text/phrase';

/** Each thing that can be amiss with the save, and whether it is news to dismiss or a fault that lasts. */
const KINDS = {
  backupLoaded: 'recovered',
  startedAnew: 'recovered',
  shiftAbandoned: 'recovered',
  newerSave: 'notSaving',
  unreadableSave: 'notSaving',
  writesFailing: 'notSaving',
} satisfies Record<string, Alert['kind']>;
type AlertId = keyof typeof KINDS;

/** What the player has yet to be told, or to put right. */
export class Alerts {
  private readonly raised = new Map<AlertId, Alert>();

  get all(): Alert[] {
    return [...this.raised.values()];
  }

  raise(id: AlertId, text: Phrase): void {
    this.raised.set(id, { id, kind: KINDS[id], text });
  }

  clear(matches: (alert: Alert) => boolean): void {
    for (const [id, alert] of this.raised) if (matches(alert)) this.raised.delete(id);
  }
}
