import { po, type GetTextTranslations } from 'gettext-parser';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SetupProblem } from '../launcher/problem.js';
import { inFile, LANGUAGES_FOLDER } from './files';
import { findMessages } from './find-messages';

const TEMPLATE_FILE = path.join(LANGUAGES_FOLDER, 'messages.pot');
const SOURCE_FOLDERS = ['electron', 'renderer', 'shared'];

export function writeTemplate(project: string): void {
  writeFileSync(path.join(project, TEMPLATE_FILE), extractTemplate(project));
}

export function checkTemplate(project: string): void {
  if (readFileSync(path.join(project, TEMPLATE_FILE), 'utf8') !== extractTemplate(project)) {
    throw new SetupProblem('The template of messages is stale. Run: npm run extract-text');
  }
}

export function readTemplate(project: string): GetTextTranslations {
  return po.parse(readFileSync(path.join(project, TEMPLATE_FILE), 'utf8'));
}

/** Every message in the source, as a gettext template. Its notes name files and not lines, which shift with every edit. */
export function extractTemplate(project: string): string {
  const translations: GetTextTranslations['translations'] = {};
  for (const file of sourceFiles(project)) {
    const text = readFileSync(path.join(project, file), 'utf8');
    for (const { source, context = '' } of inFile(file, () => findMessages(file, text))) {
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

function sourceFiles(project: string): string[] {
  return SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(path.join(project, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(ts|html)$/.test(name))
      .map((name) => path.posix.join(folder, ...name.split(path.sep))),
  ).sort();
}
