import type { BackupReason, BackupView } from '../../shared/bridge';
import type { SaveSummary } from '../../shared/save/summary';
import { asAmount, asMoment, msgFor, withValues, type Message } from '../../shared/text/phrase';
import { create, onPress, part, setEnabled, stamp } from '../ui/dom';
import { attemptRequest, request } from '../ui/request';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import './backups.css';
import html from './backups.html?raw';
import { confirmReplacement } from './save-preview';

const LABELS: Record<BackupReason, Message> = {
  recent: msgFor('backup', 'Recent, {time}'),
  hourly: msgFor('backup', 'Hourly, {time}'),
  daily: msgFor('backup', 'Daily, {time}'),
  reset: msgFor('backup', 'Before a reset, {time}'),
  import: msgFor('backup', 'Before an import, {time}'),
  retire: msgFor('backup', 'Before retiring, {time}'),
  branch: msgFor('backup', 'Before a new branch, {time}'),
  restore: msgFor('backup', 'Before a restore, {time}'),
  found: msgFor('backup', 'Found in the folder, {time}'),
  sync: msgFor('backup', 'Before a sync, {time}'),
  unchosen: msgFor('backup', 'Not chosen, {time}'),
};

/** Returns a function that lists the backups afresh. */
export function mountBackups(parent: HTMLElement, onRestored: () => void): () => Promise<void> {
  const list = part(parent.appendChild(stamp(html)), '.backups__list');
  const showInstead = (text: string) => list.replaceChildren(create('li', 'backups__row', text));

  async function restore({ name, summary }: BackupView): Promise<void> {
    if (!summary || !(await confirmReplacement(say('Restore this backup?'), summary, say('Yes, restore'))))
      return;
    if ((await request('restoreBackup', name)) === null) return;
    onRestored();
    showToast({ text: say('The backup is restored. The game it replaced is among the backups.') });
  }

  function drawRow(backup: BackupView): HTMLElement {
    const label = withValues(LABELS[backup.reason], { time: asMoment(backup.madeAt) });
    const words = create('p', '', say(label));
    words.append(create('span', 'card__note backups__holds', describe(backup.summary)));
    const button = create('button', 'button button--small', say(msgFor('backup', 'Restore')));
    button.ariaLabel = say('Restore: {backup}', { backup: label });
    setEnabled(button, backup.summary !== null);
    onPress(button, () => void restore(backup));
    const row = create('li', 'backups__row');
    row.append(words, button);
    return row;
  }

  let listings = 0;
  return async () => {
    const listing = ++listings;
    // The rows from last time may name backups that have since been thinned out.
    showInstead(say('Looking through the backups…'));
    const outcome = await attemptRequest('listBackups', null);
    if (listing !== listings) return;
    if (outcome.ok && outcome.answer.length > 0) list.replaceChildren(...outcome.answer.map(drawRow));
    else showInstead(outcome.ok ? say(msgFor('backup', 'None yet.')) : outcome.reason);
  };
}

function describe(summary: SaveSummary | null): string {
  if (!summary) return say('This file cannot be opened.');
  const { playing, classicDonuts, careerDonuts, level } = summary;
  return playing === 'classic'
    ? say('Classic, {donuts, plural, one {# donut} other {# donuts}}', { donuts: asAmount(classicDonuts) })
    : say('{donuts, plural, one {# donut} other {# donuts}}, level {level}', {
        donuts: asAmount(careerDonuts),
        level,
      });
}
