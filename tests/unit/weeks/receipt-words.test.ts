import { expect, test } from 'vitest';
import { describeWeekOnward, describeWeekSoFar } from '../../../renderer/cafe/shift/receipt-words';
import { TOP_TIER } from '../../../shared/cafe/content/tiers';
import { weeksScenery } from '../../../shared/weeks/scenery';
import { begunGame, bookDays, playDays, playFor } from './test-weeks';

const sceneryOf = (game) => weeksScenery(game.career.weeks);
const onward = (game) => JSON.stringify(describeWeekOnward(sceneryOf(game).week));

function soFar(options, starsEach) {
  const game = begunGame(options);
  playDays(game, starsEach);
  return JSON.stringify(describeWeekSoFar(sceneryOf(game)));
}

test('a receipt speaks of the next tier only while there is one to open', () => {
  expect(soFar({}, [3, 3, 3])).toContain('It takes');
  expect(soFar({}, [3, 3, 3, 1])).toContain('That is enough');
  expect(soFar({ bestStars: [10] }, [3])).not.toContain('open tier');
  expect(soFar({ tier: TOP_TIER }, [3])).not.toContain('open tier');
});

test('a receipt leads to the next day, and to the review only once the manager has finished too', () => {
  const [alone, shared] = [begunGame(), begunGame()];
  playDays(alone, [1]);
  expect(onward(alone)).toContain('Tuesday');
  playDays(alone, [1, 1, 1, 1]);
  expect(onward(alone)).toContain('On to the review');

  bookDays(shared, 5);
  playFor(shared, 4, 2);
  expect(onward(shared)).toContain('Back to the week');
});
