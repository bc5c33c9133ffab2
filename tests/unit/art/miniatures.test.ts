import { expect, test } from 'vitest';
import { drawDisplay, drawGoldenDonut, drawItem, drawUpgrade } from '../../../renderer/art/kitchen/icons';
import { drawChart, drawPerk, drawSprinkles } from '../../../renderer/art/kitchen/office';
import { drawBookNook } from '../../../renderer/art/kitchen/shop-counter';
import { drawShedDoor } from '../../../renderer/art/wagers/shed-door';
import { ITEMS } from '../../../shared/kitchen/content/items';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { beyondTheBrush } from './brushable';

test('the Kitchen’s small pictures have only what the brush can paint', () => {
  const pictures = [
    ...Object.keys(ITEMS).map((id) => drawItem(id)),
    ...UPGRADES.map(({ picture }) => drawUpgrade(picture)),
    ...['idle', 'baking', 'toTaste'].map((state) => drawBookNook(state)),
    ...['idle', 'running', 'won'].map((state) => drawShedDoor(state)),
    ...[drawDisplay, drawGoldenDonut, drawChart, drawSprinkles].map((draw) => draw()),
    drawPerk('deckchair'),
  ];
  expect(pictures.flatMap(beyondTheBrush)).toEqual([]);
});
