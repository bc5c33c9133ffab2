import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { MENU_ITEMS } from '../../../shared/cafe/content/menu-items';
import { FURNITURE_IDS } from '../../../shared/cafe/content/shop';
import { planOf, stationAt } from '../../../shared/cafe/counter';
import { rulesOf } from '../../../shared/cafe/day-rules';
import { MANAGER_SHIFT } from '../../../shared/cafe/state';
import { knownTastes, opinionOf } from '../../../shared/cafe/tastes';
import { benefitsOf } from '../../../shared/game/benefits';
import { townContext } from '../../../shared/game/context';
import { ignoreEvents } from '../../../shared/game/events';
import { meet } from '../../../shared/game/introductions';
import { listReady } from '../../../shared/game/ready';
import { newGame } from '../../../shared/game/state';
import { viewScreen } from '../../../shared/game/system-screens';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { act, reloaded, START, wait } from '../game/games';
import { giveRecipes } from './special-game';
import { testShift } from './test-cafe';

const anyRecipe = fc.constantFrom(...RECIPE_IDS);
const choose = (game, recipe) => act(game, 'recipes', { type: 'chooseSpecial', recipe });
const board = (game) => viewScreen(game.career, { screen: 'special' }).view;
const step = (game, steps) => act(game, 'cafe', { type: 'step', input: { x: 0, y: 0 }, steps });

function managedGame(served = []) {
  const game = newGame(START, 1);
  game.career.cafe.manager = { worked: 0 };
  giveRecipes(game.career, RECIPE_IDS, served);
  return game;
}

describe('the rules of a day with a special', () => {
  it('can tell every recipe from every dish', () => {
    expect(new Set(MENU_ITEMS).size).toBe(MENU_ITEMS.length);
  });

  it.each([1, 9, 40])('differ from day %i’s only in the counter', (day) => {
    const plain = rulesOf({ day });
    const rules = rulesOf({ day, special: 'mud-pie' });
    expect(rulesOf({ day, special: null })).toBe(plain);
    expect({ ...rules, special: null, menu: plain.menu, floorPlan: plain.floorPlan }).toEqual(plain);

    const xOf = ({ floorPlan, menu }, dish) => stationAt(floorPlan, menu.indexOf(dish)).x;
    const leftToRight = (each) => plain.menu.toSorted((a, b) => xOf(each, a) - xOf(each, b));
    expect(leftToRight(rules)).toEqual(leftToRight(plain));
    expect(xOf(rules, 'mud-pie')).toBe(plain.floorPlan.start.x);
  });

  it('are drawn on the floor plan that they are played on', () => {
    const { shift, view } = testShift({ special: 'mud-pie' });
    expect(planOf(view())).toBe(rulesOf(shift).floorPlan);
  });

  it('keep a full café’s view under 3 KB', () => {
    const { shift, until, view } = testShift({
      day: 40,
      relaxed: true,
      special: 'string-of-pearls',
      furniture: FURNITURE_IDS,
    });
    until(() => shift.customers.filter(({ phase }) => phase === 'waiting').length === 6);
    expect(JSON.stringify(view()).length).toBeLessThan(3000);
  });

  it('put it in some orders, in the place of a dish', () => {
    const [plain, special] = [null, 'mud-pie'].map((recipe) => {
      const { events, finish } = testShift({ day: 40, special: recipe });
      finish();
      return events.filter(({ type }) => type === 'ordered').map(({ dishes }) => dishes);
    });
    const firstSizes = (orders) =>
      orders
        .slice(0, 6)
        .map(({ length }) => length)
        .sort((a, b) => a - b);
    expect(firstSizes(special)).toEqual(firstSizes(plain));
    expect(new Set(special.map((order) => order.filter((dish) => dish === 'mud-pie').length))).toEqual(
      new Set([0, 1]),
    );
    expect(plain.flat()).not.toContain('mud-pie');
  });
});

describe('serving the special', () => {
  it.each([
    ['granny', 'carousel', 'loves', 10],
    ['banker', 'mud-pie', 'likes', 7],
    ['bear', 'mud-pie', 'indifferent', 0],
    ['granny', 'night-shift', 'dislikes', 0],
  ])('to the %s, %s is scored as any dish, and tipped by taste', (character, special, opinion, tip) => {
    const { cafe, shift, events, seated, offer } = testShift({ special });
    const customer = Object.assign(seated(), { character, wanted: [special] });
    offer(customer.table, [special]);
    expect(events.at(-1)).toMatchObject({ points: 100, verdict: { opinion, tip } });
    expect(events.at(-1).suitedSpecial ?? false).toBe(tip > 0);
    expect(shift.tally.specialTips).toBe(tip);
    expect(Object.keys(cafe.tried)).toEqual([character]);
  });

  it('is tipped once, and still counts for friendship when the rest of the order follows', () => {
    const { shift, events, seated, offer } = testShift({ day: 9, special: 'mud-pie' });
    const { table } = Object.assign(seated(), { character: 'banker', wanted: ['mud-pie', 'tea'] });
    offer(table, ['mud-pie']);
    offer(table, ['tea']);
    expect(events.at(-1)).toMatchObject({ complete: true, suitedSpecial: true });
    expect(shift.tally.specialTips).toBe(7);
  });

  it('teaches only that customer’s tastes for its ingredients', () => {
    const { cafe, seated, offer } = testShift({ special: 'night-shift' });
    offer(Object.assign(seated(), { character: 'granny', wanted: ['night-shift'] }).table, ['night-shift']);
    expect(knownTastes(cafe, 'granny')).toEqual({ likes: ['vanilla'], dislikes: 'nuts' });
    expect(knownTastes(cafe, 'bear')).toEqual({ likes: [], dislikes: null });
  });

  it('can please everybody, with one recipe or another', () => {
    for (const who of CHARACTER_IDS) expect(RECIPE_IDS.map((id) => opinionOf(who, id))).toContain('likes');
  });
});

describe('in the whole game', () => {
  it('a shift keeps its special through a change of mind and a reload', () => {
    const game = managedGame();
    choose(game, 'mud-pie');
    act(game, 'cafe', { type: 'startShift', day: 1 });
    step(game, 600);
    const undisturbed = reloaded(game);
    choose(game, 'castaway');
    expect(board(game).waitsForNextShift).toBe(true);
    const again = reloaded(game);
    for (const each of [undisturbed, again]) {
      act(each, 'cafe', { type: 'resume' });
      step(each, 600);
    }
    expect(again.career.cafe.shift.special).toBe('mud-pie');
    expect(again.career.cafe).toEqual(undisturbed.career.cafe);
  });

  it('a save is refused if its shift serves a recipe that was never found', () => {
    const game = managedGame();
    choose(game, 'mud-pie');
    act(game, 'cafe', { type: 'startShift', day: 1 });
    Object.assign(game.career.recipes, { found: [], special: null });
    expect(() => reloaded(game)).toThrow();
  });

  it('the board gives away nothing that has not been learnt', () => {
    const { choices, managerPay } = board(managedGame());
    for (const choice of choices) expect(choice).toMatchObject({ opinions: [], managerPay });
  });

  it('the board says who is asking, until they have had their way', () => {
    const game = managedGame();
    meet(game.career, 'regulars');
    game.career.regulars.chaptersRead.child = 1;
    const asking = () =>
      board(game).choices.flatMap(({ recipe, askedBy }) => askedBy.map((who) => [who, recipe]));
    expect(asking()).toEqual([['child', 'mud-pie']]);
    choose(game, 'mud-pie');
    expect(asking()).toEqual([]);
  });

  it('the ready list mentions it only until a first choice, even of none', () => {
    const game = managedGame();
    const isListed = () => listReady(game.career).some(({ id }) => id === 'special');
    expect(isListed()).toBe(true);
    choose(game, null);
    expect(isListed()).toBe(false);
  });

  it('Stats is told what it adds to the manager’s pay', () => {
    const game = managedGame();
    choose(game, 'nest-egg');
    const told = () => benefitsOf(game.career).kitchen.find(({ id }) => id === 'special').cafe[0].percent;
    expect(told()).toBe(0);
    wait(game, MANAGER_SHIFT);
    expect(told()).toBe(18);
    expect(board(game).choices.find(({ recipe }) => recipe === 'nest-egg').managerPay).toBe(118);
  });

  it('the manager earns and learns the same, closed or open', () => {
    fc.assert(
      fc.property(anyRecipe, fc.array(fc.nat(3 * MANAGER_SHIFT), { maxLength: 6 }), (recipe, gaps) => {
        const [open, closed] = [managedGame(), managedGame()];
        for (const game of [open, closed]) choose(game, recipe);
        for (const gap of gaps) wait(open, gap);
        wait(closed, sumOf(gaps, Number));
        expect([closed.career.coins, closed.career.cafe]).toEqual([open.career.coins, open.career.cafe]);
      }),
      { numRuns: 25 },
    );
  });

  it('no swapping earns more than keeping the best, or changes what a gift is worth', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(anyRecipe, fc.nat(MANAGER_SHIFT)), { maxLength: 12 }), (swaps) => {
        const game = managedGame(RECIPE_IDS);
        const { career } = game;
        const { choices, managerPay } = board(game);
        const before = career.coins;
        for (const [recipe, gap] of swaps) {
          choose(game, recipe);
          wait(game, gap);
          expect(townContext(career, ignoreEvents).managerPay).toBe(managerPay);
        }
        const best = Math.max(...choices.map((choice) => choice.managerPay));
        expect(career.coins - before).toBeLessThanOrEqual(best * (career.cafe.records.managerShifts ?? 0));
      }),
      { numRuns: 25 },
    );
  });
});
