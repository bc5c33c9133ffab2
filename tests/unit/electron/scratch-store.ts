import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { replaceFile } from '../../../electron/saves/files';
import { SaveStore } from '../../../electron/saves/save-store';

/** An empty folder that lasts for one test. */
export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

/** A save folder for one test, on a disk that fails every write while `disk.trouble` holds an error code. */
export function scratchStore() {
  const folder = scratchFolder();
  const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const disk = { trouble: undefined };
  const writeJson = (file, data) => {
    if (disk.trouble) throw Object.assign(new Error('write failed'), { code: disk.trouble });
    fs.mkdirSync(path.dirname(file), { recursive: true });
    replaceFile(file, (draft) => fs.writeFileSync(draft, JSON.stringify(data)));
  };
  const open = () => new SaveStore(folder, writeJson, log);
  return { folder, file: path.join(folder, 'save.json'), log, disk, writeJson, open, store: open() };
}
