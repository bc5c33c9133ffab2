import fs from 'node:fs';
import path from 'node:path';
import { Amount } from '../../../shared/basics/amount';
import { keyOf } from '../../../shared/text/language';
import { openCounterTop } from '../companion/companion';
import { PROJECT } from '../support/app';
import { expect, test } from '../support/test';

/** The words of one of the built game's catalogues. */
function wordsIn(tag) {
  const { catalogue } = JSON.parse(fs.readFileSync(path.join(PROJECT, `dist/languages/${tag}.json`), 'utf8'));
  return (source, context) => catalogue[keyOf({ source, context })];
}

const expectLanguage = (page, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);
const ask = (app, ...request) => app.page.evaluate((asked) => window.bridge.request(...asked), request);

test('the system’s language is the default, --lang overrules it, and the setting overrules both', async ({
  launch,
  folder,
}) => {
  test.skip(process.platform !== 'linux', 'Only there does the environment set the language');
  const env = { LANGUAGE: 'fi:de:en' };
  for (const [lang, setting, tag] of [
    ['', 'system', 'de'],
    ['pt-PT', 'system', 'pt-BR'],
    ['pt-PT', 'ru', 'ru'],
  ]) {
    fs.writeFileSync(path.join(folder, 'settings.json'), JSON.stringify({ settings: { language: setting } }));
    const app = await launch({ env, args: [`--lang=${lang}`] });
    await expectLanguage(app.page, tag);
    expect((await ask(app, 'noSuchThing', null)).reason).toBe(wordsIn(tag)('There is no such request.'));
    await app.quit();
  }
});

test('a language chosen in Settings holds at once everywhere, and the player stays where they were', async ({
  launch,
}) => {
  const ja = wordsIn('ja');
  const app = await launch({
    seed: (game) => (game.career.kitchen.branch.run.core.donuts = new Amount(123_456_789)),
  });
  const { page } = app;
  const strip = await openCounterTop(app);
  await app.goTo('Town');
  await app.button('Settings').click();
  await page.getByRole('radio', { name: '日本語' }).click();

  await expectLanguage(page, 'ja');
  await expect(page.getByRole('dialog', { name: ja('Settings') })).toBeVisible();
  await expect(page.getByRole('radio', { name: '日本語' })).toBeFocused();
  await expect(page.locator('#tab-town')).toHaveAttribute('aria-selected', 'true');
  await expectLanguage(strip.page, 'ja');
  await expect(strip.page.getByTestId('donut-count')).toHaveText('1.234億');
  expect(await app.trayLabels()).toContain(ja('Make a donut'));
  expect(await app.inMain(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label))).toContain(
    ja('View', 'menu'),
  );
  await expect
    .poll(() =>
      page.evaluate(() =>
        [...document.fonts].filter(({ family }) => family === 'Letters').map(({ status }) => status),
      ),
    )
    .toEqual(['loaded', 'loaded']);

  await page.getByRole('radio', { name: 'English' }).click();
  await expectLanguage(page, 'en-GB');
  await expect(strip.page.getByTestId('donut-count')).toHaveText('123.4 million');
  expect(await app.trayLabels()).toContain('Make a donut');
});

test('a game saved and exported in one language is the same in another', async ({ launch }) => {
  const chinese = await launch({ seed: () => {}, args: ['--lang=zh-CN'] });
  await ask(chinese, 'command', { place: 'town', action: { type: 'rename', name: '甜甜圈镇' } });
  const { answer: exported } = await ask(chinese, 'exportSave', null);
  await chinese.quit();

  const russian = await launch({ args: ['--lang=ru'] });
  await russian.goTo(wordsIn('ru')('Town'));
  await expect(russian.button('.*甜甜圈镇')).toBeVisible();
  await ask(russian, 'command', { place: 'game', action: { type: 'reset' } });
  await expect(russian.button('.*甜甜圈镇')).toBeHidden();
  expect(await ask(russian, 'importSave', exported)).toMatchObject({ ok: true });
  await expect(russian.button('.*甜甜圈镇')).toBeVisible();
});

test('keys pressed while an input method composes a word set off nothing', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.goTo('Town');
  const find = page.getByRole('searchbox', { name: 'Find' });
  await find.focus();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: 'ば', selectionStart: 1, selectionEnd: 1 });
  for (const key of ['Escape', 'ArrowDown', 'Enter'])
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  await session.send('Input.insertText', { text: '場' });
  await expect(find).toBeFocused();
  await expect(find).toHaveValue('場');
});
