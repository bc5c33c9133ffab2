import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { busyGame } from '../game/games';
import { scratchStore } from './scratch-store';

function storeWithBackups(...coins) {
  const { store } = scratchStore();
  const game = busyGame();
  for (const each of coins) store.backUp({ ...game, career: { ...game.career, coins: each } }, 'reset');
  const coinsListed = async () => (await store.viewBackups()).map(({ summary }) => summary?.coins);
  return { store, coinsListed, open: vi.spyOn(store.backups, 'open') };
}

it('opens one backup in each turn of the event loop', async () => {
  const { coinsListed, open } = storeWithBackups(1, 2, 3);
  const listing = coinsListed();
  for (const opened of [0, 1, 2, 3]) {
    expect(open).toHaveBeenCalledTimes(opened);
    await nextTurn();
  }
  expect(await listing).toEqual([3, 2, 1]);
});

it('opens a backup again only if its file has changed', async () => {
  const { store, coinsListed, open } = storeWithBackups(1, 2, 3);
  await coinsListed();
  fs.truncateSync(path.join(store.backups.folder, store.backups.list()[1].name), 10);
  expect(await coinsListed()).toEqual([3, undefined, 1]);
  expect(open).toHaveBeenCalledTimes(4);
});
