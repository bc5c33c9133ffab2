import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumOf } from '../../../shared/basics/lists';
import { DAY, HOUR, MINUTE } from '../../../shared/basics/time';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { currentHint } from '../../../shared/game/hints';
import { meet } from '../../../shared/game/introductions';
import { withListeners } from '../../../shared/game/listeners';
import { FRIENDSHIP, FRIENDSHIP_NEEDED } from '../../../shared/regulars/content/friendship';
import { visitCafe } from '../../balance/cafe/visit';
import { busyGame, wait } from '../game/games';
import { testRegulars } from './test-regulars';

test('however much was served before, they are met with one chapter ready, to which Fred leads', () => {
  const game = busyGame();
  wait(game, 180 * DAY);
  const { career } = game;
  meet(career, 'regulars');
  expect(career.regulars.friendship).toEqual({});

  const fresh = testRegulars();
  fresh.career.hintsSeen.push('recipe-book');
  expect(fresh.whoIsReady()).toEqual(['constable']);
  expect(currentHint(fresh.career, 'town')?.leadsTo?.opens).toEqual({ screen: 'regulars' });
  fresh.read('constable', 1);
  expect(currentHint(fresh.career, 'town')?.id).not.toBe('regulars');
});

test.each([
  [{ complete: false }, undefined],
  [{}, 20],
  [{ delighted: true }, 30],
  [{ suitedSpecial: true }, 60],
])('an order served as %o brings %s, to that customer alone', (how, friendship) => {
  const { career, regulars } = testRegulars();
  const event = { type: 'served', character: 'bear', complete: true, delighted: false, ...how };
  withListeners(career, (emit) => emit({ place: 'cafe', event }));
  expect(regulars.friendship).toEqual({ bear: friendship });
});

test('a shift that is played is worth several of the manager’s, with everybody', () => {
  const { career, regulars, send } = testRegulars();
  visitCafe(career.cafe, (action) => send('cafe', action));
  for (const who of CHARACTER_IDS)
    expect(regulars.friendship[who]).toBeGreaterThan(2 * FRIENDSHIP.managerShift);
});

test('the manager builds the same friendship however the time is cut up', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9 * HOUR), { maxLength: 8 }), (gaps) => {
      const [open, closed] = [testRegulars(), testRegulars()];
      for (const gap of gaps) wait(open.game, gap);
      wait(
        closed.game,
        sumOf(gaps, (gap) => gap),
      );
      expect(open.regulars).toEqual(closed.regulars);
    }),
    { numRuns: 25 },
  );
});

test('the time that the screen promises is the time that the manager takes', () => {
  const { game, person } = testRegulars();
  wait(game, person('banker').managerHours * HOUR - MINUTE);
  expect(person('banker').ready).toBe(false);
  expect(person('banker').hearts[0]).toBeLessThan(1);
  wait(game, MINUTE);
  expect(person('banker')).toMatchObject({ ready: true, hearts: [1, 0, 0, 0, 0] });
});

test('each chapter needs more than the one before, and no two need the same', () => {
  const rows = Object.values(FRIENDSHIP_NEEDED);
  for (const row of rows) expect(row).toEqual(row.toSorted((a, b) => a - b));
  expect(new Set(rows.flat()).size).toBe(40);
});
