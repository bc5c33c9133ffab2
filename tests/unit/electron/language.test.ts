import fs from 'node:fs';
import path from 'node:path';
import { expect, it, vi } from 'vitest';
import { Languages } from '../../../electron/language';
import { createSpeaker } from '../../../shared/text/speaker';
import { projectWith } from '../text/project';

const TAGS = ['de', 'pt-BR', 'zh-CN'];

function languagesFor(system) {
  const { root } = projectWith({
    'index.json': JSON.stringify(TAGS.map((tag) => ({ tag, name: tag, faces: [] }))),
    ...Object.fromEntries(
      TAGS.map((tag) => [`${tag}.json`, JSON.stringify({ tag, catalogue: {}, faces: [] })]),
    ),
  });
  const log = { error: vi.fn() };
  return { languages: new Languages(root, () => system, log), root, log };
}

it.each([
  ['system', ['de-AT'], 'de'],
  ['system', ['', 'C', 'fi', 'pt_PT', 'de'], 'pt-BR'],
  ['system', ['en-US', 'de'], 'en-GB'],
  ['system', ['zh-Hans-SG'], 'zh-CN'],
  ['system', ['zh-TW'], 'en-GB'],
  ['system', [], 'en-GB'],
  ['en', ['de'], 'en-GB'],
  ['zh-cn', ['de'], 'zh-CN'],
  ['fi', ['de'], 'de'],
])('the setting %s, on a system with %j, gives %s', (setting, system, tag) => {
  const { languages } = languagesFor(system);
  languages.follow(setting);
  expect(languages.current.tag).toBe(tag);
});

it.each([
  [['fi', 'de-CH', 'de'], '1.5'],
  [['en-US'], '1,5'],
])('writes German figures as a system with %j would', (system, figure) => {
  const { languages } = languagesFor(system);
  languages.follow('de');
  expect(
    createSpeaker(
      () => languages.current,
      () => 'words',
    ).sayValue(1.5),
  ).toBe(figure);
});

it('tells of a change only when the language is another', () => {
  const { languages } = languagesFor(['de']);
  const told = [];
  languages.on('changed', () => told.push(languages.current.tag));
  for (const setting of ['en', 'system', 'de', 'en', 'en-US']) languages.follow(setting);
  expect(told).toEqual(['de', 'en-GB']);
});

it('speaks English, and logs why, if a catalogue cannot be read', () => {
  const { languages, root, log } = languagesFor(['de']);
  fs.writeFileSync(path.join(root, 'de.json'), '{');
  languages.follow('system');
  expect(languages.isTranslated).toBe(false);
  expect(log.error).toHaveBeenCalledOnce();
});
