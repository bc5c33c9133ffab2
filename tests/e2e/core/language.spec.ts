import fs from 'node:fs';
import path from 'node:path';
import { PROJECT } from '../support/app';
import { expect, test } from '../support/test';

const GERMAN = { 'That {name} request is malformed ({fault}).': 'Die Anfrage {name} ist fehlerhaft.' };

function copyWithGerman(folder) {
  const project = path.join(folder, 'game');
  for (const part of ['package.json', 'dist', 'build/icons']) {
    fs.cpSync(path.join(PROJECT, part), path.join(project, part), { recursive: true });
  }
  fs.mkdirSync(path.join(project, 'dist/languages'), { recursive: true });
  fs.writeFileSync(path.join(project, 'dist/languages/de.json'), JSON.stringify(GERMAN));
  return project;
}

const languageOf = (app) => app.page.evaluate(() => window.bridge.language());

test('main and the page both speak the language given by --lang', async ({ launch, folder }) => {
  const app = await launch({ project: copyWithGerman(folder), args: ['--lang=de-AT'] });
  expect(await languageOf(app)).toEqual({ tag: 'de', catalogue: GERMAN });
  const { reason } = await app.page.evaluate(() => window.bridge.request('copyText', 1));
  expect(reason).toBe('Die Anfrage copyText ist fehlerhaft.');
});

test('the system’s language is the default, and --lang overrules it', async ({ launch, folder }) => {
  test.skip(process.platform !== 'linux', 'Only there does the environment set the language');
  const german = { project: copyWithGerman(folder), env: { LANGUAGE: 'fi:de:en' } };
  const app = await launch(german);
  expect(await languageOf(app)).toMatchObject({ tag: 'de' });
  await app.quit();
  expect(await languageOf(await launch({ ...german, args: ['--lang=en'] }))).toBeNull();
});
