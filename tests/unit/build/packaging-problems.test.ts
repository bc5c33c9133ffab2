import { getConfig } from 'app-builder-lib/out/util/config/config.js';
import { expect, it } from 'vitest';
import { packagingProblems } from '../../../build/packaging-problems.js';

const config = await getConfig(process.cwd(), null, null);

it('finds nothing wrong with electron-builder.yml', async () => {
  expect(await packagingProblems(config)).toEqual([]);
});

it.each([
  ['an unknown option', 'nsis', { oneClik: true }, /nsis/],
  ['a misspelt target', 'linux', { target: ['AppImage', 'dep'] }, /linux\.target is \[AppImage, dep\]/],
  ['a missing icon', 'mac', { icon: 'build/icons/gone.icns' }, /mac\.icon must name a ready \.icns/],
  ['an icon that would need converting', 'win', { icon: 'build/icons/icon.png' }, /win\.icon/],
])('finds %s', async (_, section, change, message) => {
  const problems = await packagingProblems({ ...config, [section]: { ...config[section], ...change } });
  expect(problems).toEqual([expect.stringMatching(message)]);
});
