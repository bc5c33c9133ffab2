import { expect, it } from 'vitest';
import { KITCHEN_ACHIEVEMENTS } from '../../../shared/kitchen/achievements';
import { NEWS } from '../../../shared/kitchen/content/news';
import { PERKS } from '../../../shared/kitchen/content/perks';
import { UPGRADE_BY_ID, UPGRADES } from '../../../shared/kitchen/content/upgrades';
import { describeEffects } from '../../../shared/kitchen/words/effects';
import { say } from '../english';
import { testKitchen } from './test-kitchen';

const perks = Object.values(PERKS);

it.each([
  ['upgrade ids', 70, UPGRADES.map(({ id }) => id)],
  ['upgrade pictures', 70, UPGRADES.map(({ picture }) => JSON.stringify(picture))],
  ['upgrade names', 70, UPGRADES.map(({ name }) => say(name))],
  ['upgrade lines', 70, UPGRADES.map(({ line }) => say(line))],
  ['perk names', 12, perks.map(({ name }) => say(name))],
  ['achievement ids', 60, KITCHEN_ACHIEVEMENTS.map(({ id }) => id)],
  ['achievement names', 60, KITCHEN_ACHIEVEMENTS.map(({ name }) => say(name))],
  ['lines of news', 60, NEWS.map(([, , line]) => say(line))],
])('has distinct %s, at least %i', (_, least, texts) => {
  expect(texts).not.toContain('');
  expect(new Set(texts).size).toBe(texts.length);
  expect(texts.length).toBeGreaterThanOrEqual(least);
});

it('words every effect with plain numbers', () => {
  for (const { effects } of [...UPGRADES, ...perks]) {
    expect(say(describeEffects(effects))).toMatch(/^[A-Z].+\.$/);
    expect(say(describeEffects(effects))).not.toMatch(/undefined|NaN|\d{6}/);
  }
  expect(say(describeEffects(UPGRADE_BY_ID.get('old-ways')!.effects))).toBe(
    'Deep Fryers, Glaze Waterfalls, Conveyor Belts and Robot Bakers make twice as much.',
  );
  expect(say(describeEffects(PERKS['pilot-light'].effects))).toBe(
    'Every Kitchen, this one too, starts with a level 4 oven.',
  );
});

it('lists perks cheapest first', () => {
  const prices = perks.map(({ price }) => price);
  expect(prices).toEqual(prices.toSorted((one, other) => one - other));
});

it('earns no achievement for nothing, and one for the first donut', () => {
  const { act, kitchen } = testKitchen();
  const earned = () => KITCHEN_ACHIEVEMENTS.filter(({ progress, goal }) => progress(kitchen) >= goal);
  expect(earned()).toEqual([]);
  act({ type: 'click' });
  expect(earned()).toMatchObject([{ id: 'hole-in-one' }]);
});
