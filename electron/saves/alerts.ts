import { Refusal } from '../../shared/basics/refusal';
import type { Alert } from '../../shared/bridge';
import { asSentences, msg, type Phrase } from '../../shared/text/phrase';

/** Each thing that can be amiss with the save. The `recovered` are news to dismiss, and the rest last until put right. */
const KINDS = {
  backupLoaded: 'recovered',
  startedAnew: 'recovered',
  shiftAbandoned: 'recovered',
  saveFound: 'recovered',
  junkFound: 'recovered',
  chosenElsewhere: 'recovered',
  newerSave: 'notSaving',
  unreadableSave: 'notSaving',
  writesFailing: 'notSaving',
  backupsFailing: 'notBackingUp',
} satisfies Record<string, Alert['kind']>;
type AlertId = keyof typeof KINDS;

/** What the player has yet to be told, or to put right. */
export class Alerts {
  /** Set when save.json may be sound but cannot be opened: nothing is written for the rest of the run. */
  savingStopped: Refusal | undefined;
  private readonly raised = new Map<AlertId, Alert>();

  get all(): Alert[] {
    return [...this.raised.values()];
  }

  has(id: AlertId): boolean {
    return this.raised.has(id);
  }

  raise(id: AlertId, text: Phrase): void {
    this.raised.set(id, { id, kind: KINDS[id], text });
  }

  clear(...ids: AlertId[]): void {
    for (const id of ids) this.raised.delete(id);
  }

  /** With `null`, all that can be. */
  dismiss(wanted: string | null): void {
    for (const id of this.raised.keys())
      if (KINDS[id] === 'recovered' && (wanted ?? id) === id) this.clear(id);
  }

  stopSaving(id: 'newerSave' | 'unreadableSave', reason: Phrase): void {
    const text = asSentences(reason, msg('The file is untouched, and nothing you do now will be saved.'));
    this.savingStopped = new Refusal(id, text);
    this.clear('writesFailing', 'backupsFailing');
    this.raise(id, text);
  }

  readonly noteAbandonedShift = (): void => {
    this.raise(
      'shiftAbandoned',
      msg(
        'Your unfinished Café shift no longer fits the Café, so it was abandoned. Everything else is as you left it.',
      ),
    );
  };
}
