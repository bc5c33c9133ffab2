import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { viewCafe } from '../../../shared/cafe/view';
import { benefitsOf } from '../../../shared/game/benefits';
import { cafeContext, townContext } from '../../../shared/game/context';
import { ignoreEvents } from '../../../shared/game/events';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import type { Arrangement } from '../../../shared/recipes/window/state';
import { say } from '../english';
import { testWindow, windows } from './test-window';

/** A Kitchen that nothing but its window changes, just after a click. */
function stillKitchen() {
  const test = testWindow();
  test.career.cafe.manager = null;
  test.career.kitchen.boosts = {};
  test.act('kitchen', { type: 'setAutoBuyer', on: false });
  test.act('kitchen', { type: 'click' });
  const rate = () => Number(test.kitchen().core.donutsPerSecond);
  const bare = rate();
  return { ...test, factor: () => Number((rate() / bare).toFixed(6)) };
}

it('gives no two recipes the same words', () => {
  const said = testWindow()
    .view()
    .recipes.map(({ does }) => say(does));
  expect(new Set(said).size).toBe(RECIPE_IDS.length);
});

it.each<[Arrangement, number]>([
  [['castaway', 'sweetheart'], 1.1],
  [['castaway', 'carousel'], 1],
  [['castaway', null, 'carousel'], 1.1],
  [['sunday-best', 'wedding-ring', 'helter-skelter'], 1.08],
  [['window-box', 'mud-pie', 'sunday-best'], 1.06],
  [['rock-pool', 'jester'], 1.1 * 1.1 * 0.94],
  [['jester', 'rock-pool'], 1.1 * 0.94],
  [['sweetheart', 'meadow'], 1.02],
  [['sweetheart', 'meadow', 'window-box'], 1.04 * 1.09],
])('counts neighbours and sets: %j', (arrangement, expected) => {
  const { arrange, factor } = stillKitchen();
  arrange(...arrangement);
  expect(factor()).toBeCloseTo(expected, 6);
});

it('starts the night shift an hour after the last click, and ends it at the next', () => {
  const { arrange, wait, act, factor } = stillKitchen();
  arrange('night-shift');
  wait(HOUR - 1);
  expect(factor()).toBe(1);
  wait(1);
  expect(factor()).toBe(1.14);
  act('kitchen', { type: 'click' });
  expect(factor()).toBe(1);
});

it('grows a Nest Egg up to its cap, on any stand, and starts it again once it has been out', () => {
  const { arrange, wait, factor } = stillKitchen();
  arrange('nest-egg');
  wait(2 * DAY);
  arrange(null, 'nest-egg');
  expect(factor()).toBe(1.04);
  wait(30 * DAY);
  expect(factor()).toBe(1.12);
  arrange();
  arrange('nest-egg');
  expect(factor()).toBe(1);
});

it('trades Blue Lamp for Still Life at the moment that a golden donut comes', () => {
  const { arrange, wait, factor, career } = stillKitchen();
  Object.assign(career.kitchen.golden, { waiting: 0, dueIn: MINUTE });
  arrange('blue-lamp', 'still-life');
  wait(MINUTE - 1);
  expect(factor()).toBe(1.15);
  wait(1);
  expect(factor()).toBe(1.13);
});

it('takes back, at their price, the Multipliers that only fitted because of a recipe', () => {
  const { arrange, act, factor, career } = stillKitchen();
  const { core } = career.kitchen.branch.run;
  const before = { ...core };
  act('kitchen', { type: 'setBulk', bulk: 1 });
  arrange('kings-ransom');
  act('kitchen', { type: 'buy', item: 'multiplier' });
  expect(factor()).toBe(1.2);
  arrange();
  expect(core).toEqual(before);
});

it('leaves nothing of any window once it has been taken out', () => {
  const property = fc.property(windows, (arrangement) => {
    const { arrange, wait, factor, career } = stillKitchen();
    arrange(...arrangement);
    wait(3 * DAY);
    arrange();
    expect([factor(), benefitsOf(career).kitchen]).toEqual([1, []]);
  });
  fc.assert(property, { numRuns: 15 });
});

it('shows in Stats the factors that make up what a window does to everything', () => {
  const { arrange, stats, factor } = stillKitchen();
  const everything = () =>
    stats()
      .bonuses.filter(({ target }) => ['Everything', 'Donuts a second'].includes(say(target)))
      .reduce((product, bonus) => product * Number(bonus.factor), 1);
  const before = everything();
  arrange('rock-pool', 'jester', 'daydream', 'sweetheart');
  expect(everything() / before).toBeCloseTo(factor(), 5);
});

it('pays the manager the rise that the menu shows, and leaves gifts as they were', () => {
  const { arrange, wait, career } = testWindow();
  const pay = () => viewCafe(career.cafe, cafeContext(career, ignoreEvents)).menu!.manager.pay;
  const usual = pay();
  arrange('after-dinner');
  expect([pay(), townContext(career, ignoreEvents).managerPay]).toEqual([Math.floor(usual * 1.4), usual]);
  const { coins } = career;
  const shifts = career.cafe.records.managerShifts!;
  wait(HOUR);
  expect(career.coins - coins).toBe(pay() * (career.cafe.records.managerShifts! - shifts));
});
