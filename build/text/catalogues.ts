import { po, type GetTextTranslation } from 'gettext-parser';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { keyOf, type Language } from '../../shared/text/language.ts';
import { inFile, LANGUAGES_FOLDER } from './files.ts';
import { placeholdersIn } from './pattern-names.ts';

export function catalogues(project: string): Plugin {
  return { name: 'catalogues', buildStart: () => compileCatalogues(project) };
}

/** Makes a `dist/languages/<tag>.json` of each `<tag>.po`. */
export function compileCatalogues(project: string): void {
  const [from, to] = [path.join(project, LANGUAGES_FOLDER), path.join(project, 'dist/languages')];
  rmSync(to, { recursive: true, force: true });
  for (const name of readdirSync(from).filter((file) => file.endsWith('.po'))) {
    const catalogue = inFile(name, () => compileCatalogue(readFileSync(path.join(from, name), 'utf8')));
    mkdirSync(to, { recursive: true });
    writeFileSync(path.join(to, `${path.basename(name, '.po')}.json`), JSON.stringify(catalogue));
  }
}

/** Throws at a translation that could not be said, so that no player is the first to find it. */
function compileCatalogue(text: string): Language['catalogue'] {
  const entries = Object.values(po.parse(text).translations).flatMap((context) => Object.values(context));
  return Object.fromEntries(
    entries.filter(isTranslated).map(({ msgid: source, msgctxt: context, msgstr: [translation = ''] }) => {
      const [wanted, found] = [source, translation].map((pattern) => placeholdersIn(pattern).join(' '));
      if (found !== wanted) throw new Error(`“${translation}” must have the placeholders of “${source}”.`);
      return [keyOf({ source, context }), translation];
    }),
  );
}

/** The entry with no English is the file's header. */
function isTranslated({ msgid, msgstr, comments }: GetTextTranslation): boolean {
  return Boolean(msgid && msgstr[0]) && !/\bfuzzy\b/.test(comments?.flag ?? '');
}
