import { describe, expect, it } from 'vitest';
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import { Amount } from '../../../shared/basics/amount';
import { benefitsOf } from '../../../shared/game/benefits';
import { viewGame, viewTotals } from '../../../shared/game/view';
import { IMPROVEMENT_IDS, IMPROVEMENTS } from '../../../shared/weeks/content/improvements';
import { act } from '../game/games';
import { begunGame, look, playDays, playFor, playWeek, send, takeFirst, weeksGame } from './test-weeks';

const rateWith = (bestStars) => new Amount(viewTotals(weeksGame({ bestStars })).donutsPerSecond);
const owning = (...improvements) => begunGame({ improvements });
const offered = (game) => look(game).week!.draft!.cards.map(({ twist }) => twist);

describe('reputation', () => {
  it('is the sum of the best week at each tier, and never falls', () => {
    const game = weeksGame();
    const after = (tier, stars) => {
      playWeek(game, tier, stars);
      return look(game).reputation.total;
    };
    expect(after(1, [2, 2, 2, 2, 3])).toBe(11);
    expect(after(2, [1, 1, 1, 1, 0])).toBe(15);
    expect(after(1, [1, 1, 1, 1, 1])).toBe(15);
    expect(after(1, [3, 3, 3, 3, 1])).toBe(17);
    expect(look(game).nextWeek!.tier).toBe(2);
  });

  it.each([
    [[10, 7], 1.17],
    [Array(TOP_TIER).fill(10), 2],
    [Array(TOP_TIER).fill(15), 2],
  ])('of %j makes the Kitchen %d times as fast', (bestStars, factor) => {
    expect(rateWith(bestStars).div(rateWith([])).toNumber()).toBeCloseTo(factor, 9);
  });

  it('is named among the benefits that Stats lists', () => {
    expect(benefitsOf(weeksGame({ bestStars: [12] }).career).kitchen).toMatchObject([
      { id: 'reputation', source: { values: { reputation: 12 } } },
    ]);
  });

  it('opens no tier past the last', () => {
    const game = weeksGame({ bestStars: Array(TOP_TIER - 1).fill(10) });
    playWeek(game, TOP_TIER, [3, 3, 3, 3, 3]);
    expect(look(game)).toMatchObject({ review: { tierOpened: null }, nextWeek: { tier: TOP_TIER } });
  });
});

describe('an improvement', () => {
  it('needs its reputation and its price, once', () => {
    const { reputation, price } = IMPROVEMENTS.horseshoe;
    const buy = (game) => () => send(game, 'buyImprovement', { improvement: 'horseshoe' });
    expect(buy(weeksGame({ bestStars: [reputation - 1], coins: 10 * price }))).toRefuse(
      'tooLittleReputation',
    );
    const game = weeksGame({ bestStars: [reputation] });
    game.career.coins = price - 1;
    expect(buy(game)).toRefuse('tooFewCoins');
    game.career.coins = price;
    buy(game)();
    expect(game.career.coins).toBe(0);
    expect(buy(game)).toRefuse('improvementOwned');
    send(game, 'beginWeek', { tier: 1, floorPlan: 'horseshoe' });
    send(game, 'playDay', { day: takeFirst(game) });
    expect(game.career.cafe.shift!.terms!.floorPlan).toBe('horseshoe');
  });

  it('adds a fourth card to the three that were there', () => {
    const [three, four] = [offered(owning()), offered(owning('fourthCard'))];
    expect(four).toHaveLength(4);
    expect(four.slice(0, 3)).toEqual(three);
  });

  it('shows tomorrow’s cards', () => {
    expect(look(owning()).week!.draft!.tomorrow).toBeNull();
    const game = owning('peek');
    const { tomorrow } = look(game).week!.draft!;
    playDays(game, [1]);
    expect(offered(game)).toEqual(tomorrow);
  });

  it('redeals once a week, and brings the same spare cards after giving up', () => {
    expect(() => send(owning(), 'redeal')).toRefuse('improvementNotOwned');
    const game = owning('redeal');
    const first = offered(game);
    send(game, 'redeal');
    const spare = offered(game);
    expect(spare.filter((twist) => first.includes(twist))).toEqual([]);
    playDays(game, [1]);
    expect(() => send(game, 'redeal')).toRefuse('usedThisWeek');
    send(game, 'giveUpWeek');
    send(game, 'beginWeek', { tier: 1, floorPlan: 'sixTables' });
    send(game, 'redeal');
    expect(offered(game)).toEqual(spare);
  });

  it('swaps the event of one day to come, for the one that it showed', () => {
    const game = owning('swapEvent');
    playDays(game, [1]);
    expect(() => send(game, 'swapEvent', { day: 0 })).toRefuse('dayGone');
    const { swapsFor } = look(game).week!.days[1];
    send(game, 'swapEvent', { day: 1 });
    send(game, 'playDay', { day: takeFirst(game) });
    expect(game.career.cafe.shift!.terms!.event).toBe(swapsFor);
  });

  it('gives one second sitting, which keeps the better shift and is not spent by abandoning it', () => {
    const game = owning('secondSitting');
    playDays(game, [2, 1, 3]);
    expect(() => send(game, 'playDay', { day: 2 })).toRefuse('dayEarned');
    send(game, 'playDay', { day: 1 });
    act(game, 'cafe', { type: 'abandonShift' });
    playFor(game, 0, 1);
    expect(look(game).week!.stars).toBe(6);
    expect(() => send(game, 'playDay', { day: 1 })).toRefuse('dayEarned');
  });

  it('puts an earlier twist away for the days that are left', () => {
    const game = owning('dropTwist');
    playDays(game, [0, 1]);
    takeFirst(game);
    const [monday, tuesday, wednesday] = look(game).week!.days.map(({ twist }) => twist);
    expect(() => send(game, 'dropTwist', { twist: wednesday })).toRefuse('notDroppable');
    send(game, 'dropTwist', { twist: monday });
    expect(look(game).week!.days.slice(1, 3)).toMatchObject([
      { twists: [monday, tuesday] },
      { twists: [tuesday, wednesday] },
    ]);
  });

  it('is always open before reputation stops speeding the Kitchen', () => {
    const { improvements } = look(weeksGame({ bestStars: Array(TOP_TIER).fill(10) }));
    expect(improvements.filter(({ state }) => state !== 'locked').map(({ id }) => id)).toEqual(
      IMPROVEMENT_IDS,
    );
  });
});

it('lists a first week and a waiting review as ready, and no week in between', () => {
  const game = weeksGame();
  const isListed = () => viewGame(game, 'kitchen').ready!.some(({ id }) => id === 'weeks');
  expect([isListed(), viewGame(game, 'town').hint?.id]).toEqual([true, 'weeks']);
  send(game, 'beginWeek', { tier: 1, floorPlan: 'sixTables' });
  playDays(game, [1, 1, 1, 1]);
  expect(isListed()).toBe(false);
  expect(viewGame(game, 'town').hint?.id).not.toBe('weeks');
  playDays(game, [1]);
  expect(isListed()).toBe(true);
  send(game, 'finishWeek');
  expect(isListed()).toBe(false);
  expect(game.career.achievements).toContain('first-review');
});
