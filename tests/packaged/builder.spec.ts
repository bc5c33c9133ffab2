import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { extractFile, listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { sandboxFlags } from '../../build/launcher/runtime.js';
import { expect, test } from '../e2e/support/test';
import { playAndReopen, succeed, visit } from './play';
import { NAME, released, unpacked } from './release';

test.skip(process.platform !== 'linux', 'On other systems, build an installer and set PACKAGED_GAME.');

test.describe('the unpacked game', () => {
  test('can be played', ({ folder }) => playAndReopen(unpacked(NAME), sandboxFlags(), folder));

  test('opens in the system’s language', async ({ folder }) => {
    expect(readdirSync(unpacked('locales'))).toEqual(
      expect.arrayContaining(['en-US.pak', 'ja.pak', 'pt-BR.pak']),
    );
    await visit('env', ['LANGUAGE=ja', unpacked(NAME), ...sandboxFlags()], folder, async (page) => {
      await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
      expect(await page.evaluate(() => navigator.language)).toBe('ja');
      expect(await page.evaluate(async () => (await document.fonts.load('1em Letters', 'ド')).length)).toBe(
        1,
      );
    });
  });

  test('holds only built code, icons and languages, in under 12 MB', () => {
    const archive = unpacked('resources/app.asar');
    const built =
      /^\/(package\.json|build\/icons\/.+\.png|dist\/.+\.(c?js|css|html|woff2)|dist\/languages\/.+\.(json|ttf))$/;
    const files = listPackage(archive, { isPack: false }).filter((entry) => path.extname(entry));
    expect(files.filter((file) => !built.test(file))).toEqual([]);
    expect(files).toEqual(expect.arrayContaining(['/dist/electron/main.cjs', '/build/icons/tray.png']));
    const languageBytes = files
      .filter((file) => file.startsWith('/dist/languages/'))
      .reduce((sum, file) => sum + extractFile(archive, file.slice(1)).length, 0);
    expect(statSync(archive).size - languageBytes).toBeLessThan(5_000_000);
    expect(statSync(archive).size).toBeLessThan(12_000_000);
    // The builder leaves its profile here whenever it is asked for a .deb.
    expect(
      readdirSync(unpacked('resources'))
        .filter((file) => file !== 'apparmor-profile')
        .sort(),
    ).toEqual(['app.asar', 'licences']);
  });

  test('carries the licences of its fonts and libraries', () => {
    const folder = unpacked('resources/licences');
    const licences = readdirSync(folder).map((file) => readFileSync(path.join(folder, file), 'utf8'));
    for (const words of [
      'SIL OPEN FONT LICENSE',
      'zen-maru-gothic',
      '## electron-store',
      '## zod',
      '## uplot',
    ]) {
      expect(licences.join()).toContain(words);
    }
  });

  test('has its fuses set', async () => {
    const wire = await getCurrentFuseWire(unpacked(NAME));
    const isOn = (fuse: keyof typeof FuseV1Options) =>
      String.fromCharCode(wire[FuseV1Options[fuse]]!) === '1';
    expect(isOn('RunAsNode')).toBe(false);
    expect(isOn('EnableNodeOptionsEnvironmentVariable')).toBe(false);
    expect(isOn('EnableNodeCliInspectArguments')).toBe(false);
    expect(isOn('EnableEmbeddedAsarIntegrityValidation')).toBe(true);
    expect(isOn('OnlyLoadAppFromAsar')).toBe(true);
  });
});

test('the tar.gz can be unpacked and played', async ({ folder }) => {
  const archive = released(`${process.arch}.tar.gz`);
  succeed('tar', ['--extract', '--strip-components=1', '--one-top-level=game', '--file', archive], folder);
  await playAndReopen(path.join(folder, 'game', NAME), sandboxFlags(), folder);
});
