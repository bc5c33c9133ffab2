import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { FURNITURE_IDS } from '../../../shared/cafe/content/shop';
import { MANAGER_SHIFT } from '../../../shared/cafe/state';
import { opinionOf, suits } from '../../../shared/cafe/tastes';
import { ingredientsOf, RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { newRecipes } from '../../../shared/recipes/state';
import { KNACKS } from '../../../shared/weeks/content/manager';
import { weeksScenery } from '../../../shared/weeks/scenery';
import { act, reloaded, wait } from '../game/games';
import { begunGame, bookDays, closeWith, look, send, takeFirst, waitShifts } from './test-weeks';

const states = (game) => look(game).week!.days.map(({ state }) => state);
const firstCard = (game) => look(game).week!.draft!.cards[0];

describe('the manager', () => {
  it('must have been hired', () => {
    const game = begunGame();
    game.career.cafe.manager = null;
    expect(firstCard(game).manager).toBeNull();
    expect(() => bookDays(game, 1)).toRefuse('noManager');
  });

  it('can be handed the whole week at once, and works a day of it with each of her shifts', () => {
    const game = begunGame();
    wait(game, 10 * MINUTE);
    bookDays(game, 5);
    expect(look(game).week!.days.map(({ booked }) => booked!.secondsLeft / 60)).toEqual([
      20, 50, 80, 110, 140,
    ]);
    wait(game, 20 * MINUTE + MANAGER_SHIFT - 1);
    expect(states(game)).toEqual(['worked', 'booked', 'booked', 'booked', 'booked']);
    expect(() => send(game, 'finishWeek')).toRefuse('weekNotWorked');
    const closed = reloaded(game);
    wait(closed, DAY);
    expect(look(closed).week).toMatchObject({ canFinish: true, starsBooked: 0 });
  });

  it('works the same week however the time is cut up, and no more of it in a year', () => {
    fc.assert(
      fc.property(fc.nat(), fc.array(fc.nat(HOUR), { maxLength: 12 }), (seed, gaps) => {
        const [open, closed] = [begunGame({ seed }), begunGame({ seed })];
        for (const game of [open, closed]) bookDays(game, 5);
        for (const gap of gaps) wait(open, gap);
        wait(
          closed,
          sumOf(gaps, (gap) => gap),
        );
        expect(look(closed).week).toEqual(look(open).week);
        wait(open, 3 * HOUR);
        wait(closed, 365 * DAY);
        expect(closed.career.weeks).toEqual(open.career.weeks);
      }),
      { numRuns: 15 },
    );
  });

  it('makes no extra pay or round for it', () => {
    const [booked, idle] = [begunGame(), begunGame()];
    bookDays(booked, 5);
    for (const game of [booked, idle]) waitShifts(game, 7);
    const earned = ({ career: { coins, town, cafe } }) => [coins, town.rounds, cafe.records];
    expect(earned(booked)).toEqual(earned(idle));
  });

  it('gives a day back when the player plays it', () => {
    const game = begunGame();
    bookDays(game, 2);
    send(game, 'playDay', { day: 0 });
    waitShifts(game, 1);
    closeWith(game, 3);
    expect(look(game).week!.days.slice(0, 2)).toMatchObject([
      { result: { by: 'player', stars: 3 } },
      { result: { by: 'manager' } },
    ]);
  });

  it('leaves a day that was taken back, and abandoned, as the next to be worked', () => {
    const game = begunGame();
    bookDays(game, 5);
    send(game, 'playDay', { day: 1 });
    act(game, 'cafe', { type: 'abandonShift' });
    expect(weeksScenery(game.career.weeks!).week!.day).toBe(1);
  });

  it.each([
    [4, 2],
    [5, 1],
    [10, 1],
  ])('at tier %i earns %i at most', (tier, most) => {
    const game = begunGame({ tier });
    expect(firstCard(game).manager!.needed).toHaveLength(most);
  });

  it('counts a twist’s furnishing once it is owned', () => {
    const game = begunGame();
    const { twist, manager } = firstCard(game);
    const reason = expect.objectContaining({ kind: 'furniture', furniture: KNACKS[twist].furniture });
    expect(manager!.wishes).toContainEqual(reason);
    game.career.cafe.furniture = [KNACKS[twist].furniture];
    expect(firstCard(game).manager!.reasons).toContainEqual(reason);
    expect(firstCard(game).manager!.points).toBe(manager!.points + 1);
  });

  it('counts the special only once it is known to suit, and so gives no taste away', () => {
    const game = begunGame();
    const { twist, manager } = firstCard(game);
    const { regular } = KNACKS[twist];
    const special = RECIPE_IDS.find((recipe) => suits(opinionOf(regular, recipe)))!;
    game.career.recipes = { ...newRecipes(), found: [special], special };
    expect(firstCard(game).manager!.points).toBe(manager!.points);
    game.career.cafe.tried = { [regular]: ingredientsOf(special) };
    expect(firstCard(game).manager!.points).toBe(manager!.points + 1);
  });

  it('earns what was shown when she was handed the day, whatever changes afterwards', () => {
    const game = begunGame({ tier: 4 });
    game.career.cafe.furniture = [...FURNITURE_IDS];
    bookDays(game, 5);
    const { starsBooked } = look(game).week!;
    game.career.cafe.furniture = [];
    expect(look(game).week!.starsBooked).toBe(starsBooked);
    waitShifts(game, 5);
    expect(look(game).week!.stars).toBe(starsBooked);
  });

  it('earns a star with any card on the first Monday, and nearly always two', () => {
    const stars = [];
    for (let seed = 1; seed <= 40; seed++) {
      const { cards } = look(begunGame({ seed })).week!.draft!;
      stars.push(...cards.map(({ manager }) => manager!.stars));
    }
    expect(stars).not.toContain(0);
    expect(stars.filter((each) => each === 2).length / stars.length).toBeGreaterThan(0.9);
  });

  it('is not handed a day that has its stars', () => {
    const game = begunGame();
    send(game, 'playDay', { day: takeFirst(game) });
    closeWith(game, 1);
    expect(() => send(game, 'bookManager', { day: 0 })).toRefuse('dayEarned');
  });
});
