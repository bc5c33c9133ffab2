import { expect, test } from 'vitest';
import { FURNITURE_IDS, OUTFIT_IDS, TRAYS } from '../../../shared/cafe/content/shop';
import { starScores } from '../../../shared/cafe/days';
import { testCafe, testShift } from './test-cafe';

test('trays for two, then three, are bought with coins', () => {
  const { cafe, context, send } = testCafe();
  context.purse.coins = 1250;
  send({ type: 'buyTray' });
  expect([cafe.traySize, context.purse.coins]).toEqual([2, 1000]);
  send({ type: 'buyTray' });
  expect([cafe.traySize, context.purse.coins]).toEqual([3, 0]);
  expect(() => send({ type: 'buyTray' })).toThrow('biggest tray');
});

test('the first 100 coins and three days of one star buy the first tray', () => {
  const leastPay = [1, 2, 3].reduce((coins, day) => coins + starScores(day)[0] / 10, 0);
  expect(100 + leastPay).toBeGreaterThanOrEqual(TRAYS[0].price);
});

test('there are 6 outfits and 12 pieces of furniture', () => {
  expect([OUTFIT_IDS.length, FURNITURE_IDS.length]).toEqual([6, 12]);
});

test('a new outfit is worn at once, and an old one can be worn again for nothing', () => {
  const { context, send, view } = testCafe();
  context.purse.coins = 200;
  send({ type: 'buyOutfit', outfit: 'diner' });
  expect(view().outfit).toBe('diner');
  send({ type: 'wearOutfit', outfit: 'apron' });
  expect(view().outfit).toBe('apron');
});

test.each([
  [{ type: 'buyTray' }, 'costs 250 coins, and you have 199'],
  [{ type: 'buyOutfit', outfit: 'apron' }, 'already yours'],
  [{ type: 'wearOutfit', outfit: 'frog' }, 'Buy that outfit'],
  [{ type: 'buyFurniture', furniture: 'bunting' }, 'already has that'],
  [{ type: 'buyFurniture', furniture: 'monstera' }, 'costs 200 coins'],
])('%o is refused, and changes nothing', (action, reason) => {
  const { cafe, context, send } = testCafe();
  cafe.furniture = ['bunting'];
  context.purse.coins = 199;
  const before = structuredClone(cafe);
  expect(() => send(action)).toThrow(reason);
  expect([cafe, context.purse.coins]).toEqual([before, 199]);
});

test('the shop is shut during a shift', () => {
  const { context, send } = testShift();
  context.purse.coins = 1000;
  expect(() => send({ type: 'buyFurniture', furniture: 'rug' })).toThrow('until the shift is over');
});
