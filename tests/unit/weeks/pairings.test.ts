import { expect, it } from 'vitest';
import { TWIST_IDS } from '../../../shared/cafe/content/twists';
import { pairingsIn } from '../../../shared/game/week-pairings';
import { POINTS } from '../../../shared/weeks/content/manager';
import { begunGame, look, playDays } from './test-weeks';

const between = (...twists) =>
  pairingsIn({ twists, event: 'rain' }).find(({ other }) => 'twist' in other)?.kind;

it.each([
  ['big-tray', 'family-portions', 'helps'],
  ['table-numbers', 'ordering-ahead', 'helps'],
  ['roller-skates', 'flying-saucers', 'hinders'],
])('finds from the rules that %s with %s %s', (one, other, kind) => {
  expect(between(one, other)).toBe(kind);
});

it('says the same of a pair whichever came first, and nothing of most pairs', () => {
  const pairs = TWIST_IDS.flatMap((one, at) => TWIST_IDS.slice(at + 1).map((other) => [one, other]));
  const kinds = pairs.map(([one, other]) => between(one, other));
  expect(pairs.map(([one, other]) => between(other, one))).toEqual(kinds);
  expect(kinds.filter(Boolean).length).toBeLessThan(pairs.length / 2);
});

it('shows a card’s pairings on it, and counts them for the manager', () => {
  const game = begunGame();
  const { hands } = game.career.weeks!.deal;
  [hands[0][0], hands[1][0]] = ['big-tray', 'family-portions'];
  playDays(game, [1]);
  const [card] = look(game).week!.draft!.cards;
  const pairing = { kind: 'helps', twist: 'family-portions', other: { twist: 'big-tray' } };
  expect(card.pairings).toContainEqual(expect.objectContaining(pairing));
  expect(card.manager!.reasons).toContainEqual(expect.objectContaining({ ...pairing, points: POINTS.helps }));
});
