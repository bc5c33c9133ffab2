import fs from 'node:fs';
import path from 'node:path';
import { RELEASED_AT, releasedPath } from '../../fixtures/released';
import { savedGame } from '../support/saves';
import { expect, test } from '../support/test';

test('main answers during the Town’s searches, and can be quit in the middle of one', async ({
  launch,
  folder,
}) => {
  fs.copyFileSync(releasedPath('day-180.json'), path.join(folder, 'save.json'));
  const app = await launch({ at: RELEASED_AT });
  const clicksBefore = savedGame(folder).career.kitchen.clicks;
  const assignBest = ['command', { place: 'town', action: { type: 'assignBest' } }];

  for (const search of [['askTown', { type: 'lotsToMove', id: 4 }], assignBest]) {
    const settled = await app.page.evaluate(async (slow) => {
      const order = [];
      const ask = async (label, request) => order.push([label, (await window.bridge.request(...request)).ok]);
      await Promise.all([
        ask('search', slow),
        ask('click', ['command', { place: 'kitchen', action: { type: 'click' } }]),
      ]);
      return order;
    }, search);
    expect(settled).toEqual([
      ['click', true],
      ['search', true],
    ]);
  }

  await app.page.evaluate((slow) => void window.bridge.request(...slow), assignBest);
  // Forced, so that it does not wait for the search.
  await Promise.allSettled([app.button('Exit game').click({ force: true })]);
  expect(await app.exited).toEqual([0, null]);
  expect(savedGame(folder).career.kitchen.clicks).toBe(clicksBefore + 2);
});
