import fs from 'node:fs';
import path from 'node:path';
import { expect, it, vi } from 'vitest';
import { whenFree } from '../../../../electron/saves/when-free';
import { ERRANDS } from '../../../../electron/sync/errands';
import { scratchFolder } from '../scratch-store';

vi.mock('../../../../electron/saves/when-free', { spy: true });

const contentsOf = (folder) =>
  Object.fromEntries(
    fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]),
  );

it('replaces a file, and leaves no draft beside it', async () => {
  const folder = scratchFolder();
  for (const text of ['first', 'second']) await ERRANDS.write(path.join(folder, 'game.txt'), text);
  expect(contentsOf(folder)).toEqual({ 'game.txt': 'second' });
});

it('leaves alone the draft of a write that begins as it ends', async () => {
  const folder = scratchFolder();
  vi.mocked(whenFree).mockImplementationOnce((rename) => {
    rename();
    fs.writeFileSync(path.join(folder, '~game.tmp'), 'second');
  });
  await ERRANDS.write(path.join(folder, 'game.txt'), 'first');
  expect(contentsOf(folder)).toEqual({ 'game.txt': 'first', '~game.tmp': 'second' });
});

it('tells of a write that fails, keeps the last file and clears the draft', async () => {
  const folder = scratchFolder();
  const file = path.join(folder, 'game.txt');
  await ERRANDS.write(file, 'first');
  vi.mocked(whenFree).mockImplementationOnce(() => {
    throw Object.assign(new Error('held'), { code: 'EBUSY' });
  });
  await expect(ERRANDS.write(file, 'second')).rejects.toMatchObject({ code: 'EBUSY' });
  expect(contentsOf(folder)).toEqual({ 'game.txt': 'first' });
});

it('never makes a folder that is not there', async () => {
  const folder = scratchFolder();
  const writing = ERRANDS.write(path.join(folder, 'unplugged', 'game.txt'), 'first');
  await expect(writing).rejects.toMatchObject({ code: 'ENOENT' });
  expect(contentsOf(folder)).toEqual({});
});
