import { expect, it } from 'vitest';
import { compileCatalogues } from '../../../build/text/catalogues';
import { msgFor } from '../../../shared/text/phrase';
import { projectWith } from './project';
import { speakerOf } from './speakers';

const entry = (english, translation) => `msgid "${english}"\nmsgstr "${translation}"\n`;

function compile(...entries) {
  const text = [entry('', 'Content-Type: text/plain; charset=utf-8\\n'), ...entries].join('\n');
  const { root, read } = projectWith({ 'shared/text/languages/de.po': text });
  compileCatalogues(root);
  return JSON.parse(read('dist/languages/de.json'));
}

it('compiles a catalogue that the game can speak from', () => {
  const german = speakerOf(
    'de',
    compile(entry('Open', 'Öffnen'), `msgctxt "sign"\n${entry('Open', 'Geöffnet')}`),
  );
  expect([german.say('Open'), german.say(msgFor('sign', 'Open'))]).toEqual(['Öffnen', 'Geöffnet']);
});

it('leaves out what is empty, fuzzy or obsolete', () => {
  const obsolete = '#~ msgid "Pie"\n#~ msgstr "Torte"\n';
  expect(
    compile(entry('Tea', 'Tee'), entry('Cake', ''), `#, fuzzy\n${entry('Roll', '{Rolle')}`, obsolete),
  ).toEqual({ Tea: 'Tee' });
});

it('lets a translation reorder its placeholders, and choose its own plurals', () => {
  const translation = '{count, plural, one {# Stück} other {# Stücke}} für {name}';
  expect(Object.values(compile(entry('{name}: {count}', translation)))).toEqual([translation]);
});

it.each([
  ['Buy {name}', '{name kaufen', /^de\.po: .* not ICU/],
  ['Buy {name}', '{Name} kaufen', /^de\.po: .* placeholders/],
  ['Buy {name}', 'Kaufen', /placeholders/],
  ['Buy', '{name} kaufen', /placeholders/],
  ['Press <kbd>B</kbd>', 'Drücke B', /placeholders/],
  ['Press <kbd>B</kbd>', 'Drücke {kbd}', /placeholders/],
])('fails on “%s” translated as “%s”', (english, translation, fault) => {
  expect(() => compile(entry(english, translation))).toThrow(fault);
});

it('ships no catalogue whose source has gone, nor one of the template', () => {
  const { root, has } = projectWith({
    'dist/languages/de.json': '{}',
    'shared/text/languages/messages.pot': entry('Tea', ''),
  });
  compileCatalogues(root);
  expect(has('dist/languages')).toBe(false);
});
