import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Amount } from '../../../shared/basics/amount';
import { sumOf } from '../../../shared/basics/lists';
import { Refusal } from '../../../shared/basics/refusal';
import { SECOND } from '../../../shared/basics/time';
import { FURNITURE, FURNITURE_IDS, MANAGER_PRICE, TRAYS, WARES } from '../../../shared/cafe/content/shop';
import { starScoresOn } from '../../../shared/cafe/days';
import { spotsAround } from '../../../shared/cafe/routes';
import { viewCafe } from '../../../shared/cafe/view';
import { advanceGame } from '../../../shared/game/advance';
import { applyCommand } from '../../../shared/game/commands';
import { cafeContext } from '../../../shared/game/context';
import { newGame } from '../../../shared/game/state';
import { viewScreen } from '../../../shared/game/system-screens';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { PLAN } from './ordinary-room';
import { giveRecipes } from './special-game';

const anyCafe = fc.record({
  seed: fc.nat(),
  coins: fc.oneof(fc.nat(1500), fc.nat(150_000)),
  donuts: fc.nat(2 * MANAGER_PRICE),
  oven: fc.nat(8),
  daysWon: fc.nat(12),
  traySize: fc.integer({ min: 1, max: 3 }),
  furniture: fc.subarray(FURNITURE_IDS),
  relaxed: fc.boolean(),
  special: fc.option(fc.constantFrom(...RECIPE_IDS), { freq: 3 }),
  servedBefore: fc.subarray(RECIPE_IDS, { maxLength: 3 }),
});

/** The Café within the whole game, since its promises are of the Town's rounds and the Kitchen's donuts too. */
function open({ seed, coins, donuts, oven, daysWon, furniture, special, servedBefore, ...owned }) {
  const game = newGame(0, seed);
  const { career } = game;
  const bestScores = Array.from({ length: daysWon }, (_, index) => starScoresOn(index + 1)[index % 3]);
  Object.assign(career.cafe, owned, { bestScores, furniture: [...furniture] });
  career.coins = coins;
  career.kitchen.bestOvenLevel = oven;
  career.kitchen.branch.run.core.donuts = new Amount(donuts);
  const events = [];
  const emit = ({ event }) => void events.push(event);
  const view = () => viewCafe(career.cafe, cafeContext(career, emit));
  const send = (action) => applyCommand(game, { place: 'cafe', action }, emit);
  const choose = (recipe) =>
    applyCommand(game, { place: 'recipes', action: { type: 'chooseSpecial', recipe } }, emit);
  const board = () => viewScreen(career, { screen: 'special' }).view;
  giveRecipes(career, RECIPE_IDS, servedBefore);
  choose(special);

  /** Whether the action was accepted. */
  function attempt(action) {
    try {
      send(action);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  const wait = (ms) => advanceGame(game, game.advancedTo + ms, emit);
  return { career, events, view, menu: () => view().menu, send, attempt, wait, choose, board };
}

/** Serves the first of the waiting customers once every `pace` steps, and holds each bubble's star to its word. */
function workShift({ career: { cafe }, events, view, send }, pace) {
  const step = (steps, use = false) => send({ type: 'step', input: { x: 0, y: 0, use }, steps });
  for (step(pace); cafe.shift; step(pace)) {
    const customer = view().shift.customers.find(({ order }) => order.length > 0);
    if (!customer) continue;
    const tray = customer.order.slice(0, cafe.traySize);
    Object.assign(cafe.shift.player, spotsAround(PLAN, customer.table)[0], { tray: [...tray] });
    step(0, true);
    const { points, delighted } = events.findLast(({ type }) => type === 'served');
    expect(points === 100 * tray.length).toBe(customer.fresh);
    expect(delighted).toBe(customer.fresh && tray.length === customer.order.length);
  }
}

describe('in any café', () => {
  it('a ware can be had when its button says so, for its price and with its effect', () => {
    fc.assert(
      fc.property(anyCafe, fc.array(fc.nat(99), { minLength: 8 }), (cafe, picks) => {
        const { view, menu, attempt } = open(cafe);
        for (const pick of picks) {
          const before = menu().shop;
          const { kind, ware, status, action } = before.offers[pick % before.offers.length];
          if (!['affordable', 'dear', 'wearable'].includes(status)) continue;
          expect(attempt(action)).toBe(status !== 'dear');
          const after = menu().shop;
          expect(before.coins - after.coins).toBe(status === 'affordable' ? WARES[ware].price : 0);
          if (status === 'dear') continue;
          if (kind === 'tray') expect(view().traySize).toBe(TRAYS[ware].holds);
          else if (kind === 'outfit') expect(view().outfit).toBe(ware);
          else {
            const total = `${FURNITURE[ware].adds}Percent`;
            expect(after[total] - before[total]).toBe(FURNITURE[ware].percent);
          }
        }
      }),
      { numRuns: 40 },
    );
  });

  it('the manager is hired when her button says so, and brings her pay and a round when her card does', () => {
    fc.assert(
      fc.property(anyCafe, fc.nat(4000), (cafe, seconds) => {
        const { career, menu, attempt, wait } = open(cafe);
        const { affordable } = menu().manager;
        expect(attempt({ type: 'hireManager' })).toBe(affordable);
        if (!affordable) return;
        expect(career.kitchen.branch.run.core.donuts.toNumber()).toBe(cafe.donuts - MANAGER_PRICE);

        wait(seconds * SECOND);
        const { pay, secondsLeft } = menu().manager;
        const takings = () => [career.coins, career.town.rounds];
        const [coins, rounds] = takings();
        wait((secondsLeft - 1) * SECOND);
        expect(takings()).toEqual([coins, rounds]);
        wait(SECOND);
        expect(takings()).toEqual([coins + pay, rounds + 1]);
      }),
      { numRuns: 40 },
    );
  });

  it('the manager’s next shift pays what the special’s board says of any choice', () => {
    fc.assert(
      fc.property(anyCafe, fc.nat(RECIPE_IDS.length), (cafe, pick) => {
        const { career, menu, wait, choose, board } = open(cafe);
        career.cafe.manager = { worked: 0 };
        const { recipe = null, managerPay } = board().choices[pick] ?? board();
        choose(recipe);
        expect(menu().manager.pay).toBe(managerPay);
        wait(menu().manager.secondsLeft * SECOND);
        expect(career.coins - cafe.coins).toBe(managerPay);
        expect(board().choices[pick]?.untried ?? []).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  it('a special that everybody has tried earns the tips that its board says, and the receipt adds them up', () => {
    fc.assert(
      fc.property(anyCafe, fc.constantFrom(...RECIPE_IDS), (cafe, special) => {
        const game = open({ ...cafe, special, servedBefore: [special] });
        const { opinions } = game.board().choices.find(({ recipe }) => recipe === special);
        game.send({ type: 'startShift', day: 1 });
        workShift(game, 120);

        const servings = game.events.filter(({ verdict }) => verdict);
        expect(servings).not.toEqual([]);
        for (const { character, verdict } of servings) {
          const { opinion = 'indifferent', tip = 0 } = opinions.find(({ who }) => who === character) ?? {};
          expect(verdict).toEqual({ opinion, tip });
        }
        expect(game.menu().receipt.coins.special).toBe(sumOf(servings, ({ verdict }) => verdict.tip));
      }),
      { numRuns: 10 },
    );
  });

  it('a shift earns the stars that its day promised, and all that its receipt says', () => {
    fc.assert(
      fc.property(anyCafe, fc.nat(99), fc.integer({ min: 60, max: 600 }), (cafe, pick, pace) => {
        const game = open(cafe);
        const { career, menu, attempt } = game;
        const { days, latestDay, shop } = menu();
        expect(attempt({ type: 'startShift', day: latestDay + 1 })).toBe(days[latestDay].open);
        const { day, starScores, best, opensNext } = days[pick % latestDay];
        game.send({ type: 'startShift', day });
        workShift(game, pace);

        const { score, stars, coins, total, isNewBest, onwardDay } = menu().receipt;
        expect(stars).toBe(starScores.filter((needed) => score >= needed).length);
        expect(career.coins - cafe.coins).toBe(total);
        expect(sumOf(Object.values(coins), Number)).toBe(total);
        expect(coins.furniture).toBe(Math.floor(((coins.pay + coins.oven) * shop.tipsPercent) / 100));
        expect(career.town.rounds).toBe(stars > 0 ? 1 : 0);
        expect(menu().days[day - 1].best).toBe(isNewBest ? score : best);
        expect(menu().latestDay).toBe(opensNext && stars > 0 ? latestDay + 1 : latestDay);
        expect(attempt({ type: 'startShift', day: onwardDay })).toBe(true);
      }),
      { numRuns: 20 },
    );
  });
});
