import { describe, expect, it } from 'vitest';
import { DAY } from '../../../shared/basics/time';
import { act, busyGame, reloaded, wait } from '../game/games';
import {
  begunGame,
  closeAt,
  closeWith,
  look,
  playDays,
  playFor,
  playWeek,
  send,
  takeFirst,
  weeksGame,
} from './test-weeks';

const offered = (game) => look(game).week!.draft!.cards.map(({ twist }) => twist);
const states = (game) => look(game).week!.days.map(({ state }) => state);

describe('beginning a week', () => {
  it('needs the system met, an open tier, an owned floor plan and no other week', () => {
    const begin = (game, tier, floorPlan) => () => send(game, 'beginWeek', { tier, floorPlan });
    expect(begin(busyGame(), 1, 'sixTables')).toRefuse('notMet');
    expect(begin(weeksGame({ bestStars: [9] }), 2, 'sixTables')).toRefuse('tierNotOpen');
    expect(begin(weeksGame(), 1, 'horseshoe')).toRefuse('floorPlanNotOwned');
    expect(begin(begunGame(), 1, 'sixTables')).toRefuse('weekUnderWay');
  });

  it('brings the events that were told beforehand, and three twists for Monday', () => {
    const game = weeksGame();
    const { events } = look(game).nextWeek!;
    send(game, 'beginWeek', { tier: 1, floorPlan: 'sixTables' });
    expect(look(game).week!.days.map(({ event }) => event)).toEqual(events);
    expect(offered(game)).toHaveLength(3);
  });
});

describe('a day', () => {
  it('is played under every twist so far, and its own event', () => {
    const game = begunGame({ tier: 3 });
    playDays(game, [1, 1]);
    send(game, 'playDay', { day: takeFirst(game) });
    const { hands, events } = game.career.weeks!.deal;
    expect(game.career.cafe.shift!.terms).toEqual({
      tier: 3,
      floorPlan: 'sixTables',
      weekday: 2,
      event: events[2],
      twists: hands.slice(0, 3).map(([first]) => first),
    });
    expect(states(game)).toEqual(['worked', 'worked', 'underWay', 'later', 'later']);
  });

  it('takes one twist of those offered, and is worked before the next is chosen', () => {
    const game = begunGame();
    const [monday, tuesday] = game.career.weeks!.deal.hands;
    expect(() => send(game, 'playDay', { day: 0 })).toRefuse('noTwistYet');
    expect(() => send(game, 'takeTwist', { twist: monday[3] })).toRefuse('twistNotOffered');
    takeFirst(game);
    expect(() => send(game, 'takeTwist', { twist: tuesday[0] })).toRefuse('nothingToDraft');
  });

  it('can be played again only while it has no star, even from later in the week', () => {
    const game = begunGame();
    playDays(game, [0, 1]);
    expect(() => send(game, 'playDay', { day: 1 })).toRefuse('dayEarned');
    playFor(game, 0, 3);
    expect(look(game).week!.stars).toBe(4);
  });

  it('is a round of the Town, and leaves Play’s days alone', () => {
    const game = begunGame();
    playDays(game, [2]);
    expect(game.career.town.rounds).toBe(1);
    expect(game.career.cafe.bestScores).toEqual([]);
  });

  it('pays with no star too, and like any such shift is no round', () => {
    const game = begunGame();
    const { coins } = game.career;
    send(game, 'playDay', { day: takeFirst(game) });
    closeAt(game, look(game).week!.days[0].starScores[0] - 1);
    expect(look(game).week!.days[0]).toMatchObject({ result: { stars: 0 }, canPlay: true });
    expect(game.career.coins).toBeGreaterThan(coins);
    expect(game.career.town.rounds).toBe(0);
  });

  it('is played relaxed in Relaxed mode', () => {
    const game = begunGame();
    act(game, 'cafe', { type: 'setRelaxed', relaxed: true });
    send(game, 'playDay', { day: takeFirst(game) });
    expect(game.career.cafe.shift!.relaxed).toBe(true);
    closeWith(game, 3);
    expect(look(game).week!.stars).toBe(3);
  });

  it('holds the week still while it is on the floor', () => {
    const game = begunGame();
    send(game, 'playDay', { day: takeFirst(game) });
    expect(() => send(game, 'giveUpWeek')).toRefuse('shiftUnderWay');
    expect(() => send(game, 'bookManager', { day: 0 })).toRefuse('shiftUnderWay');
  });
});

describe('the deal', () => {
  it('outlasts a year away, a restart and an abandoned shift', () => {
    let game = begunGame();
    playDays(game, [0]);
    const before = look(game).week;
    send(game, 'playDay', { day: 0 });
    act(game, 'cafe', { type: 'abandonShift' });
    wait(game, 365 * DAY);
    game = reloaded(game);
    expect(look(game).week).toEqual(before);
  });

  it('is the same after giving up, at any tier, and new after finishing', () => {
    const game = begunGame({ tier: 2 });
    const [deal, monday] = [structuredClone(game.career.weeks!.deal), offered(game)];
    playDays(game, [3, 3]);
    send(game, 'giveUpWeek');
    expect(game.career.weeks!.deal).toEqual(deal);
    send(game, 'beginWeek', { tier: 1, floorPlan: 'sixTables' });
    expect(offered(game)).toEqual(monday);
    send(game, 'giveUpWeek');
    playWeek(game, 1, [0, 0, 0, 0, 0]);
    expect(game.career.weeks!.deal.hands).not.toEqual(deal.hands);
  });
});

describe('Friday', () => {
  it('waits for all five days', () => {
    const game = begunGame();
    playDays(game, [3, 3, 3, 3]);
    takeFirst(game);
    expect(() => send(game, 'finishWeek')).toRefuse('weekNotWorked');
  });

  it.each([
    [[2, 2, 2, 2, 1], null],
    [[3, 3, 3, 1, 0], 2],
  ])('with stars of %j opens tier %s', (stars, tierOpened) => {
    const game = weeksGame();
    const heard: unknown[] = [];
    playWeek(game, 1, stars, ({ event }) => heard.push(event));
    expect(heard).toContainEqual(expect.objectContaining({ type: 'reviewed', issue: 1, tierOpened }));
    expect(look(game).tiers.filter(({ open }) => open)).toHaveLength(tierOpened ?? 1);
  });
});
