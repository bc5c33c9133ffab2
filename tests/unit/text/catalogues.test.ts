import { openSync } from 'fontkit';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { compileCatalogues } from '../../../build/text/catalogues';
import { checkTranslations, updateTranslations } from '../../../build/text/upkeep';
import { msgFor } from '../../../shared/text/phrase';
import { projectWith } from './project';
import { speakerOf } from './speakers';

const LATIN_EXT = '@fontsource-variable/nunito/files/nunito-latin-ext-wght-normal.woff2';
const CYRILLIC = '@fontsource-variable/nunito/files/nunito-cyrillic-wght-normal.woff2';

const entry = (english, translation = '') => `msgid "${english}"\nmsgstr "${translation}"\n`;
const header = (name, fonts = '') =>
  entry('', `Content-Type: text/plain; charset=utf-8\\nX-Language-Name: ${name}\\nX-Fonts: ${fonts}\\n`);
const inFolder = (files) =>
  projectWith(
    Object.fromEntries(
      Object.entries(files).map(([name, entries]) => [`shared/text/languages/${name}`, entries.join('\n')]),
    ),
  );

async function compile(...entries) {
  const { root, read } = inFolder({ 'de.po': [header('Deutsch'), ...entries] });
  await compileCatalogues(root);
  return JSON.parse(read('dist/languages/de.json')).catalogue;
}

describe('the build', () => {
  it('compiles a catalogue that the game can speak from', async () => {
    const german = speakerOf(
      'de',
      await compile(entry('Open', 'Öffnen'), `msgctxt "sign"\n${entry('Open', 'Geöffnet')}`),
    );
    expect([german.say('Open'), german.say(msgFor('sign', 'Open'))]).toEqual(['Öffnen', 'Geöffnet']);
  });

  it('leaves out what is empty, fuzzy or obsolete', async () => {
    const obsolete = '#~ msgid "Pie"\n#~ msgstr "Torte"\n';
    expect(
      await compile(entry('Tea', 'Tee'), entry('Cake'), `#, fuzzy\n${entry('Roll', '{Rolle')}`, obsolete),
    ).toEqual({ Tea: 'Tee' });
  });

  it('lets a translation reorder its placeholders, and choose its own plurals', async () => {
    const translation = '{count, plural, one {# Stück} other {# Stücke}} für {name}';
    expect(Object.values(await compile(entry('{name}: {count}', translation)))).toEqual([translation]);
  });

  it.each([
    ['Buy {name}', '{name kaufen', /^de\.po: .* not ICU/],
    ['Buy {name}', '{Name} kaufen', /^de\.po: .* placeholders/],
    ['Buy {name}', 'Kaufen', /placeholders/],
    ['Buy', '{name} kaufen', /placeholders/],
    ['Press <kbd>B</kbd>', 'Drücke B', /placeholders/],
    ['Press <kbd>B</kbd>', 'Drücke {kbd}', /placeholders/],
  ])('fails on “%s” translated as “%s”', async (english, translation, fault) => {
    await expect(compile(entry(english, translation))).rejects.toThrow(fault);
  });

  it('reads a catalogue as Notepad saves it', async () => {
    const text = `\ufeff${[header('Deutsch'), entry('Cheese', 'Käse')].join('\n').replaceAll('\n', '\r\n')}`;
    const { root, read } = inFolder({ 'de.po': [text] });
    await compileCatalogues(root);
    expect(JSON.parse(read('dist/languages/de.json')).catalogue).toEqual({ Cheese: 'Käse' });
  });

  it.each([
    [{ 'pt_BR.po': [header('Português')] }, /such as pl or pt-BR/],
    [{ 'pl.po': [entry('Tea', 'Herbata')] }, /X-Language-Name/],
  ])('says what is wrong with a new language’s file', async (files, fault) => {
    await expect(compileCatalogues(inFolder(files).root)).rejects.toThrow(fault);
  });

  it('ships no catalogue whose source has gone', async () => {
    const { root, write, has } = inFolder({ 'messages.pot': [entry('Tea')] });
    write('dist/languages/de.json', '{}');
    await compileCatalogues(root);
    expect(has('dist/languages/de.json')).toBe(false);
  });
});

it('takes a ninth language from a header to Settings, with its font cut down and its licence', async () => {
  const { root, read, write } = inFolder({
    'messages.pot': [entry('Tea')],
    'uk.po': [header('Українська', CYRILLIC)],
  });
  updateTranslations(root);
  expect(() => checkTranslations(root)).toThrow('uk.po: “Tea” is not translated.');
  const file = 'shared/text/languages/uk.po';
  write(file, read(file).replace(entry('Tea').trim(), entry('Tea', 'Чай')));
  checkTranslations(root);
  await compileCatalogues(root);

  expect(JSON.parse(read('dist/languages/index.json'))).toMatchObject([{ tag: 'uk', name: 'Українська' }]);
  const { catalogue, faces } = JSON.parse(read('dist/languages/uk.json'));
  expect(catalogue).toEqual({ Tea: 'Чай' });
  const font = openSync(path.join(root, 'dist/languages', faces[0].file));
  expect(['Ч', 'Щ'].map((letter) => font.hasGlyphForCodePoint(letter.codePointAt(0)))).toEqual([true, false]);
  expect(read('dist/languages/font-licences.txt')).toContain('Nunito');
});

describe('the check', () => {
  const CUPS = '{count, plural, one {# cup} other {# cups}}';
  const cups = entry(CUPS, '{count, plural, one {# kubek} few {# kubki} many {# kubków} other {# kubka}}');
  const tea = entry('Tea', 'Herbata');
  const projectOf = (...entries) =>
    inFolder({
      'messages.pot': [entry('Tea'), entry(CUPS)],
      'pl.po': [header('Polski', LATIN_EXT), ...entries],
    });

  it.each([
    ['a missing message', [cups], '“Tea” is not translated.'],
    ['a fuzzy one', [cups, `#, fuzzy\n${tea}`], '“Tea” is not translated.'],
    ['a stale one', [cups, tea, entry('Pie', 'Placek')], '“Pie” is no longer in the game.'],
    ['a changed placeholder', [cups, entry('Tea', '{tea}')], 'must have the placeholders'],
    ['a missing plural form', [cups.replace(' few {# kubki}', ''), tea], 'lacks the plural form “few”.'],
    ['a character with no glyph', [cups, entry('Tea', '茶')], 'No font has a glyph for “茶”.'],
  ])('fails on %s', (_, entries, fault) => {
    expect(() => checkTranslations(projectOf(...entries).root)).toThrow(fault);
  });

  it('passes once an update has dropped what is stale, and keeps a translator’s note', () => {
    const { root, read } = projectOf(cups, `# Never iced.\n${tea}`, entry('Pie', 'Placek'));
    updateTranslations(root);
    checkTranslations(root);
    expect(read('shared/text/languages/pl.po')).toContain(`# Never iced.\n${tea}`);
  });
});
