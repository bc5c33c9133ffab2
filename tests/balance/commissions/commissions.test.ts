import { describe, expect, test } from 'vitest';
import { PUZZLES } from '../../../shared/commissions/content/puzzles';
import { COMMISSION_IDS, VALES } from '../../../shared/commissions/content/vales';
import { COMMISSIONS_ACHIEVEMENTS } from '../../../shared/commissions/achievements';
import { plansWon } from '../../../shared/commissions/rewards';
import { scoreOf } from '../../../shared/commissions/scoring';
import { LANDMARK_IDS } from '../../../shared/landmarks/content/landmarks';
import { gameAtLevel } from '../../unit/commissions/test-villages';
import { act } from '../../unit/game/games';
import { Playthrough } from '../playthrough';
import { bestGreedyScore } from './greedy';
import { IDEAS } from './ideas';
import { dealOut, visitCommissions } from './player';
import { Search } from './search';
import { actionsFor, SOLUTIONS } from './solutions';

const FIRST_VALE: readonly string[] = VALES[0].villages;

function solve(game, village) {
  for (const action of actionsFor(village, SOLUTIONS[village])) act(game, 'commissions', action);
}

describe.each(COMMISSION_IDS)('%s', (village) => {
  const puzzle = PUZZLES[village];
  const { bronze, silver, gold } = puzzle.medals;
  const isLater = !FIRST_VALE.includes(village);

  test('the stored solution wins gold, with nothing to spare', () => {
    const game = gameAtLevel(100);
    solve(game, village);
    const { medals, layouts } = game.career.commissions;
    expect(medals).toEqual({ [village]: 3 });
    expect(scoreOf(puzzle, layouts[village])).toBe(gold);
    expect(bronze < silver && silver < gold).toBe(true);
  });

  test(`dealing out the hand wins ${isLater ? 'bronze and no more' : 'a medal'}`, () => {
    const play = new Playthrough(gameAtLevel(100), 1, []);
    dealOut(play, village);
    expect(play.game.career.commissions.medals[village]).toBeOneOf(isLater ? [1] : [1, 2, 3]);
  });

  // run-search.ts searches far longer.
  test('a short search finds no silver without the idea', () => {
    const search = new Search(puzzle, IDEAS[village]);
    // Where few layouts go without the idea, it takes longer to come upon one.
    const score = Math.max(search.anneal(3, 700).score, 0) || search.anneal(40, 3000).score;
    expect(score).toBeGreaterThan(0);
    expect(score).toBeLessThan(silver);
  });

  if (isLater) {
    test('placing each building in turn where it adds most wins no gold', () => {
      expect(bestGreedyScore(puzzle)).toBeLessThan(gold);
    }, 60_000);
  }
});

test('the solutions earn every achievement', () => {
  const game = gameAtLevel(100);
  for (const village of COMMISSION_IDS) solve(game, village);
  expect(game.career.achievements).toEqual(
    expect.arrayContaining(COMMISSIONS_ACHIEVEMENTS.map(({ id }) => id)),
  );
});

test('the casual simulated player wins every plan, and not every gold', () => {
  const play = new Playthrough(gameAtLevel(100), 1, []);
  while (visitCommissions(play).length > 0);
  const { commissions } = play.game.career;
  expect(plansWon(commissions)).toEqual(LANDMARK_IDS);
  expect(new Set(Object.values(commissions.medals))).toEqual(new Set([1, 2, 3]));
}, 60_000);
