import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../../shared/basics/time';
import { WAGERS_ACHIEVEMENTS } from '../../../shared/wagers/achievements';
import { WAGER_IDS, WAGERS } from '../../../shared/wagers/content/wagers';
import { wait } from '../../unit/game/games';
import { bettingGame, inShed, listOf, running, shedOf } from '../../unit/wagers/sheds';
import { byPayback } from './payback';
import { storedPlan } from './plans';
import { timeOf } from './search';

function win(wager, plan, game) {
  running(wager, plan, game);
  const promised = shedOf(game).winsAt * 1000;
  wait(game, 3 * DAY);
  const { clock } = shedOf(game);
  inShed(game, { type: 'settle' });
  return { promised, time: clock * 1000 };
}

describe.each(WAGER_IDS)('%s', (wager) => {
  const { par } = WAGERS[wager];

  it('is won within par by its stored plan, with no visit and when the forecast said', () => {
    const { promised, time } = win(wager, storedPlan(wager), bettingGame());
    expect(time).toBeLessThanOrEqual(par / 1.15);
    expect(time).toBeGreaterThanOrEqual(20 * MINUTE);
    expect(time / promised).toBeCloseTo(1, 4);
  });

  it('is not won within par by buying on payback alone', () => {
    expect(byPayback(wager).time).toBeGreaterThan(par);
  });

  it('is not won within par by the plan for any other', () => {
    const others = WAGER_IDS.filter((other) => other !== wager && timeOf(wager, storedPlan(other)) <= par);
    expect(others).toEqual([]);
  });
});

it('lets every achievement be earned', () => {
  const game = bettingGame();
  for (const wager of WAGER_IDS) win(wager, storedPlan(wager), game);
  win('small-oven', listOf('25 multiplier', '50 autoClicker', '12 fryer', '10 glazer', '6 conveyor'), game);
  expect(game.career.achievements).toEqual(expect.arrayContaining(WAGERS_ACHIEVEMENTS.map(({ id }) => id)));
});
