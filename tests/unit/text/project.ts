import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** A project that holds just these files, and lasts for one test. */
export function projectWith(files) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'donut-text-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  for (const folder of ['electron', 'renderer', 'shared/text/languages', 'dist/languages']) {
    fs.mkdirSync(path.join(root, folder), { recursive: true });
  }
  const write = (file, text) => fs.writeFileSync(path.join(root, file), text);
  for (const [file, text] of Object.entries(files)) write(file, text);
  return {
    root,
    write,
    read: (file) => fs.readFileSync(path.join(root, file), 'utf8'),
    has: (file) => fs.existsSync(path.join(root, file)),
  };
}
