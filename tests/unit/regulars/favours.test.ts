import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import type { CharacterId } from '../../../shared/cafe/content/characters';
import { addUp, favourOf } from '../../../shared/game/benefits';
import { recipesContext } from '../../../shared/game/context';
import { ignoreEvents } from '../../../shared/game/events';
import { HOME_RULES } from '../../../shared/kitchen/content/rules';
import { kitchenSchema } from '../../../shared/kitchen/state';
import { timeUntilTurn } from '../../../shared/recipes/window/turns';
import { testKitchen, type Seed } from '../kitchen/test-kitchen';
import { testWindow } from '../recipes/test-window';
import { testTown } from '../town/test-town';

const from = (regular: CharacterId) => addUp([favourOf(regular)]);
const kitchenWith = (regular: CharacterId, seed: Seed = {}) =>
  testKitchen(seed, HOME_RULES, from(regular).kitchen);

function townWith(regular: CharacterId) {
  const test = testTown();
  test.context.benefits = from(regular).town;
  return test;
}

it('the constable lets five golden donuts wait, and a save holds them', () => {
  const { wait, career, saved } = kitchenWith('constable');
  wait(DAY);
  expect(career().goldenDonuts).toBe(5);
  expect(kitchenSchema.safeParse(saved()).success).toBe(true);
});

it('Granny lends a tray', () => {
  expect(from('granny').recipes.extraTrays).toBe(1);
});

it('Pip presses the donut with the player’s own hand, without counting as the player', () => {
  const { wait, core, donuts, kitchen } = kitchenWith('child', { upgrades: ['floured-hands'] });
  wait(HOUR);
  expect(Number(donuts())).toBeCloseTo(4 * 60 * Number(core().clickValue), 6);
  expect([core().clickValue, kitchen.clicks]).toEqual(['2', 0]);
});

it('the Captain brings a tenth of each machine to the next Kitchen', () => {
  const { act, kitchen } = kitchenWith('captain', {
    earned: 1e14,
    owned: { fryer: 125, glazer: 30, robot: 9 },
  });
  act({ type: 'retire' });
  expect(kitchen.branch.run.machines).toEqual({ fryer: 12, glazer: 3 });
});

it('the painter halves the wait for the window', () => {
  const { arrange, career, recipes } = testWindow();
  arrange('carousel');
  arrange();
  const context = { ...recipesContext(career, ignoreEvents), ...from('painter').recipes };
  expect(timeUntilTurn(recipes, context)).toBe(12 * HOUR);
});

it('the banker buys a building back for what it cost, as the Town says he will', () => {
  const town = townWith('banker');
  const { send, ask, context } = town;
  const before = context.purse.coins;
  const id = town.place('garage', 1, 1);
  const price = before - context.purse.coins;
  expect(ask({ type: 'building', id }).refund).toBe(price);
  expect(ask({ type: 'preview', plan: { type: 'sell', id } }).coins).toBe(price);
  send({ type: 'sell', id });
  expect(context.purse.coins).toBe(before);
});

it('the gardener trains the bench, in the rounds that a worker’s card says', () => {
  const town = townWith('gardener');
  const { worker } = town;
  const id = town.hire({ courier: 2 });
  const [{ role, skill, rounds }] = worker(id).training;
  town.play(rounds - 1);
  expect([role, worker(id).skills.courier]).toEqual(['courier', 2]);
  town.play(1);
  expect(worker(id).skills.courier).toBe(skill);
});

it('the bear makes boosts last longer', () => {
  const seed = () => ({ golden: { waiting: 3, dueIn: MINUTE, caught: 0 } });
  const [usual, longer] = [testKitchen(seed()), kitchenWith('bear', seed())].map(({ act, kitchen }) => {
    for (let caught = 0; caught < 3; caught++) act({ type: 'catchGolden' });
    return Math.max(...Object.values(kitchen.boosts));
  });
  expect(longer! / usual!).toBeCloseTo(1.3, 1);
});
