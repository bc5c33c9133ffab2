import type { BackupReason, BackupView } from '../../shared/bridge';
import type { SaveSummary } from '../../shared/save/summary';
import { create, onPress, part, setEnabled, stamp } from '../ui/dom';
import { showAmount } from '../ui/numbers';
import { request } from '../ui/request';
import { showToast } from '../ui/toast';
import './backups.css';
import html from './backups.html?raw';
import { confirmReplacement, showMoment } from './save-preview';

const REASONS: Record<BackupReason, string> = {
  recent: 'Recent',
  hourly: 'Hourly',
  daily: 'Daily',
  reset: 'Before a reset',
  import: 'Before an import',
  retire: 'Before retiring',
  restore: 'Before a restore',
};

/** Returns a function that lists the backups afresh. */
export function mountBackups(parent: HTMLElement, onRestored: () => void): () => Promise<void> {
  const list = part(parent.appendChild(stamp(html)), '.backups__list');

  async function restore({ name, summary }: BackupView): Promise<void> {
    if (!summary || !(await confirmReplacement('Restore this backup?', summary, 'Yes, restore'))) return;
    if ((await request('restoreBackup', name)) === null) return;
    onRestored();
    showToast({ text: 'The backup is restored. The game it replaced is among the backups.' });
  }

  function drawRow(backup: BackupView): HTMLElement {
    const label = `${REASONS[backup.reason]}, ${showMoment(backup.madeAt)}`;
    const words = create('p', '', label);
    words.append(
      create(
        'span',
        'card__note backups__holds',
        backup.summary ? describe(backup.summary) : 'This file cannot be opened.',
      ),
    );
    const button = create('button', 'button button--small', 'Restore');
    button.ariaLabel = `Restore: ${label}`;
    setEnabled(button, backup.summary !== null);
    onPress(button, () => void restore(backup));
    const row = create('li', 'backups__row');
    row.append(words, button);
    return row;
  }

  return async () => {
    const backups = (await request('listBackups', null)) ?? [];
    list.replaceChildren(
      ...(backups.length > 0 ? backups.map(drawRow) : [create('li', 'backups__row', 'None yet.')]),
    );
  };
}

function describe({ playing, classicDonuts, careerDonuts, level }: SaveSummary): string {
  if (playing === 'classic') return `Classic, ${showAmount(classicDonuts)} donuts`;
  return `${showAmount(careerDonuts)} donuts, level ${level}`;
}
