import { expect, test } from 'vitest';
import { drawItem, drawUpgrade } from '../../../renderer/art/kitchen/icons';
import { drawPerk } from '../../../renderer/art/kitchen/office';
import { ITEM_IDS } from '../../../shared/kitchen/content/items';
import { PERK_IDS } from '../../../shared/kitchen/content/perks';
import { UPGRADES } from '../../../shared/kitchen/content/upgrades';

test('every item, upgrade and perk has a picture of its own', () => {
  const pictures = [
    ...ITEM_IDS.map(drawItem),
    ...UPGRADES.map(({ picture }) => drawUpgrade(picture)),
    ...PERK_IDS.map(drawPerk),
  ].map((svg) => svg.replaceAll(/form-\d+/g, 'form'));

  expect(pictures.filter((svg) => !/<(path|rect|ellipse)/.test(svg) || /undefined|NaN/.test(svg))).toEqual(
    [],
  );
  expect(new Set(pictures).size).toBe(pictures.length);
});
