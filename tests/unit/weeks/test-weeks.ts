import { closingStep } from '../../../shared/cafe/clock';
import { rulesOf } from '../../../shared/cafe/day-rules';
import { MANAGER_SHIFT } from '../../../shared/cafe/state';
import { starScoresAt } from '../../../shared/cafe/terms';
import { meet } from '../../../shared/game/introductions';
import { viewScreen } from '../../../shared/game/system-screens';
import type { WeeksView } from '../../../shared/weeks/view';
import { act, busyGame, wait } from '../game/games';

export const send = (game, type, fields = {}, emit?) => act(game, 'weeks', { type, ...fields }, emit);
export const look = (game, issue?) => viewScreen(game.career, { screen: 'weeks', issue }).view as WeeksView;

/** A game that has just met weeks, with any fields of theirs replaced. */
export function weeksGame({ seed = 1, coins = 5000, ...fields } = {}) {
  const game = busyGame({ seed, coins });
  meet(game.career, 'weeks');
  Object.assign(game.career.weeks!, fields);
  return game;
}

export function begunGame({ tier = 1, ...options }: Record<string, unknown> & { tier?: number } = {}) {
  const game = weeksGame({ bestStars: Array(tier - 1).fill(10), ...options });
  send(game, 'beginWeek', { tier, floorPlan: 'sixTables' });
  return game;
}

export function takeFirst(game) {
  const { day, cards } = look(game).week!.draft!;
  send(game, 'takeTwist', { twist: cards[0].twist });
  return day;
}

export function closeWith(game, stars, emit?) {
  closeAt(game, [0, ...starScoresAt(game.career.cafe.shift.terms)][stars], emit);
}

/** Lets the shift on the floor run out, with this score put on it at the last. */
export function closeAt(game, score, emit?) {
  const { cafe } = game.career;
  act(game, 'cafe', { type: 'resume' });
  cafe.shift.steps = closingStep(rulesOf(cafe.shift)) - 1;
  cafe.shift.tally.score = score;
  act(game, 'cafe', { type: 'step', steps: 1, input: { x: 0, y: 0 } }, emit);
}

export function playFor(game, day, stars, emit?) {
  send(game, 'playDay', { day });
  closeWith(game, stars, emit);
}

export function playDays(game, starsEach: number[]) {
  for (const stars of starsEach) playFor(game, takeFirst(game), stars);
}

export function playWeek(game, tier, starsEach: number[], emit?) {
  send(game, 'beginWeek', { tier, floorPlan: 'sixTables' });
  playDays(game, starsEach);
  send(game, 'finishWeek', {}, emit);
}

export function bookDays(game, count) {
  for (let booked = 0; booked < count; booked++) send(game, 'bookManager', { day: takeFirst(game) });
}

export const waitShifts = (game, shifts, emit?) => wait(game, shifts * MANAGER_SHIFT, emit);
