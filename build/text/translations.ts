import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { keyOf, type Language } from '../../shared/text/language.ts';
import { inFile, LANGUAGES_FOLDER } from './files.ts';
import { placeholdersIn } from './pattern-names.ts';

/** One language's `.po` file. */
export interface Translation {
  file: string;
  tag: string;
  /** In the language itself. */
  name: string;
  /** Font files in packages, for the letters that Fredoka lacks. */
  fonts: string[];
  parsed: GetTextTranslations;
  catalogue: Language['catalogue'];
}

function translatedTags(project: string): string[] {
  return readdirSync(path.join(project, LANGUAGES_FOLDER))
    .filter((file) => file.endsWith('.po'))
    .map((file) => path.basename(file, '.po'))
    .sort();
}

export function readTranslations(project: string): Translation[] {
  return translatedTags(project).map((tag) => {
    const file = path.join(project, LANGUAGES_FOLDER, `${tag}.po`);
    return inFile(`${tag}.po`, () => {
      if (Intl.getCanonicalLocales(tag.replace('_', '-'))[0] !== tag)
        throw new Error('Its name must be a language’s tag, such as pl or pt-BR.');
      // Windows editors begin a file with a byte order mark, which the decoder drops.
      const parsed = po.parse(new TextDecoder().decode(readFileSync(file)));
      const { 'X-Language-Name': name, 'X-Fonts': fonts } = parsed.headers;
      if (!name) throw new Error('Its header must give the language’s own name, as X-Language-Name.');
      return { file, tag, name, fonts: fonts?.match(/\S+/g) ?? [], parsed, catalogue: catalogueOf(parsed) };
    });
  });
}

/** The entry with no English is the file's header, and is left out. */
export function entriesOf({ translations }: GetTextTranslations): GetTextTranslation[] {
  return Object.values(translations).flatMap((context) =>
    Object.values(context).filter(({ msgid }) => msgid),
  );
}

export function keyOfEntry({ msgid, msgctxt }: GetTextTranslation): string {
  return keyOf({ source: msgid, context: msgctxt });
}

/** Throws at a translation that could not be said, so that no player is the first to find it. */
function catalogueOf(parsed: GetTextTranslations): Language['catalogue'] {
  return Object.fromEntries(
    entriesOf(parsed).flatMap((entry) => {
      const [source, translation] = [entry.msgid, entry.msgstr[0]];
      if (!translation || /\bfuzzy\b/.test(entry.comments?.flag ?? '')) return [];
      const [wanted, found] = [source, translation].map((pattern) => placeholdersIn(pattern).join(' '));
      if (found !== wanted) throw new Error(`“${translation}” must have the placeholders of “${source}”.`);
      return [[keyOfEntry(entry), translation]];
    }),
  );
}
