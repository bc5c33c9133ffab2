import { po, type GetTextTranslations } from 'gettext-parser';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PROJECT } from '../launcher/programs.js';
import { findMessages, type Found } from './find-messages';

export const LANGUAGES_FOLDER = path.join(PROJECT, 'shared/text/languages');
export const TEMPLATE_FILE = path.join(LANGUAGES_FOLDER, 'messages.pot');

const SOURCE_FOLDERS = ['electron', 'renderer', 'shared'];

/** Every message in the source, as a gettext template. Its notes name files and not lines, which shift with every edit. */
export function extractTemplate(): string {
  const translations: GetTextTranslations['translations'] = {};
  for (const file of sourceFiles()) {
    for (const { source, context = '' } of messagesOf(file)) {
      const entries = (translations[context] ??= {});
      const files = new Set(entries[source]?.comments?.reference?.split('\n')).add(file);
      entries[source] = {
        ...(context && { msgctxt: context }),
        msgid: source,
        msgstr: [''],
        comments: { reference: [...files].join('\n') },
      };
    }
  }
  const headers = {
    'Project-Id-Version': 'Donut Maker Clicker',
    'Content-Type': 'text/plain; charset=utf-8',
  };
  return po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 }).toString();
}

function sourceFiles(): string[] {
  return SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(path.join(PROJECT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(ts|html)$/.test(name))
      .map((name) => path.posix.join(folder, ...name.split(path.sep))),
  ).sort();
}

function messagesOf(file: string): Found[] {
  try {
    return findMessages(file, readFileSync(path.join(PROJECT, file), 'utf8'));
  } catch (cause) {
    throw new Error(`${file}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}
