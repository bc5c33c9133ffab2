import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { FURNITURE_IDS } from '../../../shared/cafe/content/shop';
import { rulesOf } from '../../../shared/cafe/day-rules';
import { toSave } from '../../../shared/save/format';
import { readSave } from '../../../shared/save/read';
import { IMPROVEMENT_IDS } from '../../../shared/weeks/content/improvements';
import { act, attempt, reloaded } from '../game/games';
import { begunGame, closeWith, look, playDays, send, takeFirst, waitShifts } from './test-weeks';

const day = fc.nat(4);
const moves = fc.oneof(
  { weight: 6, arbitrary: fc.record({ type: fc.constant('takeTwist'), card: fc.nat(3) }) },
  {
    weight: 6,
    arbitrary: fc.record({
      type: fc.constantFrom('playDay', 'bookManager'),
      day: fc.option(day, { freq: 2 }),
    }),
  },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('close'), stars: fc.nat(3) }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('wait'), shifts: fc.nat(4) }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('finishWeek') }) },
  fc.record({ type: fc.constantFrom('swapEvent', 'dropTwist'), day }),
  fc.record({ type: fc.constantFrom('redeal', 'abandon', 'work') }),
  fc.record({ type: fc.constant('buyImprovement'), improvement: fc.constantFrom(...IMPROVEMENT_IDS) }),
);

const histories = fc.record({
  seed: fc.nat(),
  coins: fc.constantFrom(5000, 500_000),
  tier: fc.integer({ min: 1, max: 10 }),
  improvements: fc.subarray(IMPROVEMENT_IDS),
  furniture: fc.subarray(FURNITURE_IDS),
  // Moves by lot seldom get through a week, so it starts part of the way.
  worked: fc.array(fc.nat(3), { maxLength: 5 }),
  moves: fc.array(moves, { maxLength: 50, size: 'max' }),
});

/** The action for a move, and whether the screen offered it. */
function offer({ week, shiftUnderWay, improvements }, game, move): [object, boolean] {
  const { type } = move;
  const at =
    move.day ??
    Math.max(
      0,
      week.days.findLastIndex(({ twist }) => twist),
    );
  const day = week.days[at];
  if (type === 'takeTwist') {
    const card = week.draft?.cards[move.card];
    return [{ type, twist: card?.twist ?? game.career.weeks.deal.hands[4][3] }, card !== undefined];
  }
  if (type === 'dropTwist')
    return [{ type, twist: day.twist ?? 'busker' }, week.droppable.includes(day.twist ?? 'busker')];
  if (type === 'buyImprovement')
    return [move, improvements.find(({ id }) => id === move.improvement).state === 'affordable'];
  if (type === 'playDay') return [{ type, day: at }, day.canPlay && !shiftUnderWay];
  if (type === 'bookManager') return [{ type, day: at }, day.manager !== null];
  if (type === 'swapEvent') return [{ type, day: at }, day.swapsFor !== null];
  return [{ type }, type === 'redeal' ? (week.draft?.canRedeal ?? false) : week.canFinish];
}

function make(game, move) {
  const before = look(game);
  const { shift } = game.career.cafe;
  if (!before.week) return send(game, 'beginWeek', { tier: before.nextWeek!.tier, floorPlan: 'sixTables' });
  if (move.type === 'close') return shift && closeWith(game, move.stars);
  if (move.type === 'abandon') return act(game, 'cafe', { type: 'abandonShift' });
  if (move.type === 'work')
    return shift && act(game, 'cafe', { type: 'step', steps: 600, input: { x: 1, y: 0, use: true } });
  if (move.type === 'wait') {
    waitShifts(game, move.shifts);
    const due = before.week.days.filter(({ booked }) => booked).slice(0, move.shifts);
    return expect(look(game).week!.stars).toBe(before.week.stars + sumOf(due, ({ booked }) => booked!.stars));
  }

  const [action, isOffered] = offer(before, game, move);
  const saved = JSON.stringify(game.career);
  expect(attempt(game, { place: 'weeks', action })).toBe(isOffered);
  if (!isOffered) return expect(JSON.stringify(game.career)).toBe(saved);
  const after = look(game).week!;
  if (move.type === 'takeTwist') {
    const { day, cards } = before.week.draft!;
    expect(after.days[day].manager).toEqual(cards[move.card].manager);
  } else if (move.type === 'playDay') {
    const { twists, event, starScores } = before.week.days[(action as { day: number }).day];
    const { shift } = game.career.cafe;
    expect(shift.terms).toMatchObject({ twists, event });
    expect(rulesOf(shift).starScores).toEqual(starScores);
  } else if (move.type === 'finishWeek') {
    const { stars, bestStars } = before.week;
    const gained = Math.max(0, stars - bestStars);
    expect(look(game)).toMatchObject({
      review: { stars, reputationGained: gained },
      reputation: { total: before.reputation.total + gained },
    });
  } else if (move.type === 'bookManager') {
    const { day } = action as { day: number };
    const { stars, points, reasons } = before.week.days[day].manager!;
    expect(after.days[day].booked!.stars).toBe(stars);
    expect(sumOf(reasons, (reason) => reason.points)).toBe(points);
  }
}

it('grants just what the screen offers, delivers what it shows, and can be saved at any point', () => {
  let finished = 0;
  fc.assert(
    fc.property(histories, ({ moves, furniture, improvements, worked, ...start }) => {
      const [game, twin] = [begunGame(start), { game: begunGame(start) }];
      for (const one of [game, twin.game]) {
        one.career.cafe.furniture = [...furniture];
        one.career.weeks!.improvements = [...improvements];
        playDays(one, worked);
      }
      for (const move of moves) {
        make(game, move);
        make(twin.game, move);
        twin.game = reloaded(twin.game);
      }
      expect(toSave(twin.game)).toEqual(toSave(game));
      finished += game.career.weeks!.records.weeks;
    }),
    { numRuns: 20 },
  );
  expect(finished).toBeGreaterThan(2);
}, 60_000);

it.each([
  ['a tier that is not open', ({ week }) => (week.tier = 3)],
  ['a floor plan that is not owned', ({ week }) => (week.floorPlan = 'twoRooms')],
  ['a twist that was never offered', ({ week, deal }) => (week.days[0].twist = deal.hands[1][0])],
  ['a twist dealt twice', ({ deal }) => (deal.spareHand[0] = deal.hands[4][0])],
  [
    'three stars for the manager',
    ({ week }) => (week.days[0].booked = { by: 'manager', stars: 3, special: null }),
  ],
  ['sixteen stars in a week', (weeks) => (weeks.bestStars = [16])],
])('refuses a save with %s', (_, spoil) => {
  const game = begunGame();
  playDays(game, [1]);
  const save = JSON.parse(JSON.stringify(toSave(game)));
  spoil(save.career.weeks);
  expect(() => readSave(JSON.stringify(save))).toRefuse('impossibleSave');
});

it('keeps the week when its shift no longer fits the rules, and the day can be played afresh', () => {
  const game = begunGame();
  send(game, 'playDay', { day: takeFirst(game) });
  const save = JSON.parse(JSON.stringify(toSave(game)));
  save.career.cafe.shift.player.y = 0;
  expect(look(readSave(JSON.stringify(save))).week!.days[0]).toMatchObject({ state: 'ready', canPlay: true });
});
