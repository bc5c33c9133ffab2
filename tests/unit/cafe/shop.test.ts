import { expect, test } from 'vitest';
import { FURNITURE_IDS, OUTFIT_IDS, TRAYS } from '../../../shared/cafe/content/shop';
import { starScoresOn } from '../../../shared/cafe/days';
import { testCafe, testShift } from './test-cafe';

test('trays for two, then three, are bought with coins', () => {
  const { cafe, context, send } = testCafe();
  context.purse.coins = 1250;
  send({ type: 'buyTray' });
  expect([cafe.traySize, context.purse.coins]).toEqual([2, 1000]);
  send({ type: 'buyTray' });
  expect([cafe.traySize, context.purse.coins]).toEqual([3, 0]);
  expect(() => send({ type: 'buyTray' })).toRefuse('biggestTray');
});

test('the first 100 coins and three days of one star buy the first tray', () => {
  const leastPay = [1, 2, 3].reduce((coins, day) => coins + starScoresOn(day)[0] / 10, 0);
  expect(100 + leastPay).toBeGreaterThanOrEqual(TRAYS.doubleTray.price);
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
  [{ type: 'buyTray' }, 'tooFewCoins', { price: 250, coins: 199 }],
  [{ type: 'buyOutfit', outfit: 'apron' }, 'outfitOwned', {}],
  [{ type: 'wearOutfit', outfit: 'frog' }, 'outfitNotOwned', {}],
  [{ type: 'buyFurniture', furniture: 'bunting' }, 'furnitureOwned', {}],
  [{ type: 'buyFurniture', furniture: 'monstera' }, 'tooFewCoins', { price: 200 }],
])('%o is refused, and changes nothing', (action, id, values) => {
  const { cafe, context, send } = testCafe();
  cafe.furniture = ['bunting'];
  context.purse.coins = 199;
  const before = structuredClone(cafe);
  expect(() => send(action)).toRefuse(id, values);
  expect([cafe, context.purse.coins]).toEqual([before, 199]);
});

test('the shop is shut during a shift', () => {
  const { context, send } = testShift();
  context.purse.coins = 1000;
  expect(() => send({ type: 'buyFurniture', furniture: 'rug' })).toRefuse('shopShut');
});

test('the shop shows what is owned, next and affordable, and each offer’s action does as it shows', () => {
  const { cafe, context, send, view } = testCafe();
  Object.assign(cafe, { outfits: ['apron', 'chef'], furniture: ['bunting'] });
  context.purse.coins = 250;
  const offers = () => Object.fromEntries(view().menu.shop.offers.map((offer) => [offer.ware, offer]));
  const statuses = (...wares) => wares.map((ware) => offers()[ware].status);
  expect(statuses('doubleTray', 'tripleTray')).toEqual(['affordable', 'locked']);
  expect(statuses('apron', 'chef', 'diner', 'frog')).toEqual(['worn', 'wearable', 'affordable', 'dear']);
  expect(statuses('bunting', 'monstera', 'rug')).toEqual(['owned', 'affordable', 'dear']);
  expect(view().menu.shop.affordable).toBe(3);

  for (const ware of ['doubleTray', 'chef']) send(offers()[ware].action);
  expect(statuses('doubleTray', 'tripleTray', 'chef')).toEqual(['owned', 'dear', 'worn']);
});
