import { po, type GetTextTranslations } from 'gettext-parser';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { SetupProblem } from '../launcher/problem.js';
import { charactersWithoutGlyphs } from './lettering';
import { pluralsIn } from './pattern-names';
import { readTemplate } from './template';
import { entriesOf, keyOfEntry, readTranslations, type Translation } from './translations';

const MOST_FAULTS_TOLD = 10;

/** Gives each catalogue the template's messages, in its order. New ones are empty, and those that have gone are dropped. */
export function updateTranslations(project: string): void {
  const template = readTemplate(project);
  for (const { file, parsed } of readTranslations(project)) {
    const translations: GetTextTranslations['translations'] = {};
    // The template's notes of files are left to it, or moving a message would change every catalogue.
    for (const { comments: _notes, ...blank } of entriesOf(template)) {
      const context = blank.msgctxt ?? '';
      (translations[context] ??= {})[blank.msgid] = parsed.translations[context]?.[blank.msgid] ?? blank;
    }
    writeFileSync(
      file,
      po.compile({ charset: 'utf-8', headers: parsed.headers, translations }, { foldLength: 0 }),
    );
  }
}

export function checkTranslations(project: string): void {
  const wanted = new Set(entriesOf(readTemplate(project)).map(keyOfEntry));
  const told = readTranslations(project).flatMap((translation) => {
    const faults = faultsOf(translation, wanted);
    const more = faults.length > MOST_FAULTS_TOLD ? [`and ${faults.length - MOST_FAULTS_TOLD} more.`] : [];
    return [...faults.slice(0, MOST_FAULTS_TOLD), ...more].map(
      (fault) => `${path.basename(translation.file)}: ${fault}`,
    );
  });
  if (told.length > 0) throw new SetupProblem([...told, 'See docs/languages.md.'].join('\n'));
}

function faultsOf(translation: Translation, wanted: Set<string>): string[] {
  const { tag, catalogue, parsed } = translation;
  const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
  const lackingIn = (forms: string[]) => pluralCategories.filter((category) => !forms.includes(category));
  const quoted = (key: string) => `“${key.replace('\u0004', ': ')}”`;
  return [
    ...[...wanted]
      .filter((key) => !Object.hasOwn(catalogue, key))
      .map((key) => `${quoted(key)} is not translated.`),
    ...entriesOf(parsed)
      .map(keyOfEntry)
      .filter((key) => !wanted.has(key))
      .map((key) => `${quoted(key)} is no longer in the game.`),
    ...Object.values(catalogue).flatMap((pattern) =>
      pluralsIn(pattern)
        .flatMap(lackingIn)
        .map((form) => `“${pattern}” lacks the plural form “${form}”.`),
    ),
    ...charactersWithoutGlyphs(translation).map((character) => `No font has a glyph for “${character}”.`),
  ];
}
