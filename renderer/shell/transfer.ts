import { mountComplaint } from '../ui/complaint';
import { onPress, part, stamp } from '../ui/dom';
import { attemptRequest, request } from '../ui/request';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { confirmReplacement } from './save-preview';
import './transfer.css';
import html from './transfer.html?raw';

/** Export and import, as a file and as text. */
export function mountTransfer(parent: HTMLElement, onImported: () => void): void {
  const root = parent.appendChild(stamp(html));
  const box = part(root, '.transfer__text', HTMLTextAreaElement);
  const complain = mountComplaint(root);

  async function exportToFile(): Promise<void> {
    const contents = await request('exportSave', null);
    if (contents && (await request('saveFile', { name: 'donut-maker-clicker.txt', contents, dated: true })))
      showToast({ text: say('Your game is exported.') });
  }

  async function exportAsText(): Promise<void> {
    const text = await request('exportSave', null);
    if (!text) return;
    box.value = text;
    // By the next time that Settings opens it would be an old game, passing for today's.
    root
      .closest('dialog')
      ?.addEventListener('close', () => box.value === text && (box.value = ''), { once: true });
    if ((await request('copyText', text)) !== null)
      showToast({ text: say('Your game is copied, ready to paste.') });
  }

  async function importFromFile(): Promise<void> {
    const picked = await attemptRequest('pickFile', 'save');
    if (!picked.ok) complain(picked.reason);
    else if (picked.answer !== null) await importText(picked.answer);
  }

  async function importText(text: string): Promise<void> {
    const preview = await attemptRequest('previewImport', text);
    if (!preview.ok) return complain(preview.reason);
    if (!(await confirmReplacement(say('Import this game?'), preview.answer, say('Yes, import')))) return;
    const imported = await attemptRequest('importSave', text);
    if (!imported.ok) return complain(imported.reason);
    box.value = '';
    onImported();
    showToast({ text: say('The game is imported. The one it replaced is among the backups.') });
  }

  const tasks = {
    'export-file': exportToFile,
    'export-text': exportAsText,
    'import-file': importFromFile,
    'import-text': () => importText(box.value),
    folder: () => request('openSaveFolder', null),
  };
  for (const [name, task] of Object.entries(tasks)) {
    onPress(part(root, `.transfer__${name}`), () => void task());
  }
}
