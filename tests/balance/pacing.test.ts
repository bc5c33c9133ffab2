import { beforeAll, describe, expect, it } from 'vitest';
import { sumOf } from '../../shared/basics/lists';
import { DAY, HOUR, MINUTE, SECOND } from '../../shared/basics/time';
import type { Game } from '../../shared/game/state';
import { KITCHEN_ACHIEVEMENTS } from '../../shared/kitchen/achievements';
import { PERK_IDS } from '../../shared/kitchen/content/perks';
import { UPGRADES } from '../../shared/kitchen/content/upgrades';
import { LongGameWatcher } from './long-game';
import { PacingWatcher, type Pacing } from './pacing';
import { playedGame, type PlayerName } from './players';

type Target = [milestone: keyof Pacing, soonest: number, latest: number];

/** Plays once, and holds that one game to its targets. */
function describePlayer(player: PlayerName, duration: number, targets: Target[]) {
  const run = { watcher: new PacingWatcher(), longGame: new LongGameWatcher(), game: null as Game | null };
  const smallestShares: number[] = [];
  beforeAll(() => {
    run.game = playedGame(player, duration, 1, [
      run.watcher,
      run.longGame,
      {
        // A twist may give a machine up on purpose.
        onRetiring({ stats }, { game }) {
          if (!game.career.branches?.left.length)
            smallestShares.push(Math.min(...stats.producers.map(({ share }) => share)));
        },
        onVisit(_, play) {
          if (play.game.career.branches?.endedAt) play.stop();
        },
      },
    ]);
  }, 10 * MINUTE);

  it.each(targets)('reaches %s on time', (milestone, soonest, latest) => {
    const seconds = run.watcher.report()[milestone];
    expect(seconds).toBeGreaterThanOrEqual(soonest / SECOND);
    expect(seconds).toBeLessThanOrEqual(latest / SECOND);
  });

  it('has every machine, and the Auto Clickers, making 1% or more just before each retirement at home', () => {
    expect(smallestShares).not.toEqual([]);
    expect(Math.min(...smallestShares)).toBeGreaterThanOrEqual(0.01);
  });
  return run;
}

describe('the active simulated player', () => {
  describePlayer('active', 4 * HOUR, [
    ['firstAutoClicker', 0, 90 * SECOND],
    ['longestWaitInFirstHour', 0, 3 * MINUTE],
    ['firstRetirement', 1.5 * HOUR, 4 * HOUR],
  ]);
});

describe('the casual simulated player', () => {
  const run = describePlayer('casual', 240 * DAY, [
    ['firstRetirement', 12 * HOUR, 3 * DAY],
    ['lastMachine', 5 * DAY, 30 * DAY],
    ['townLevel2', 0, 12 * HOUR],
    ['townLevel10', 2 * DAY, 7 * DAY],
    ['townLevel100', 60 * DAY, 180 * DAY],
  ]);

  it.each([
    ['recipes', 0.5, 2],
    ['regulars', 2, 4],
    ['wagers', 4, 8],
    ['districts', 3, 10],
    ['weeks', 5, 12],
    ['commissions', 8, 16],
    ['landmarks', 14, 40],
  ] as const)('first meets %s on day %d to %d', (system, soonest, latest) => {
    const day = run.longGame.newRules.get(system)! / DAY;
    expect(day).toBeGreaterThanOrEqual(soonest);
    expect(day).toBeLessThanOrEqual(latest);
  });

  it('opens a first branch on day 21 to 35, and one every 20 to 45 days after', () => {
    const [first, ...later] = run.longGame.report().branches.map((seconds) => (seconds * SECOND) / DAY);
    const stays = later.map((day, index) => day - (later[index - 1] ?? first));
    expect([first >= 21 && first <= 35, stays.length]).toEqual([true, 4]);
    expect(stays.filter((days) => days < 20 || days > 45)).toEqual([]);
  });

  it('reaches the ending on day 150 to 240, with every story read and every recipe found', () => {
    const { recipes, regulars } = run.game!.career;
    expect(run.longGame.report().ending).toBeGreaterThanOrEqual((150 * DAY) / SECOND);
    expect([recipes!.found.length, sumOf(Object.values(regulars!.chaptersRead), Number)]).toEqual([40, 40]);
  });

  it('never goes ten days without a retirement', () => {
    expect(run.longGame.report().longestRetirementGap).toBeLessThanOrEqual((10 * DAY) / SECOND);
  });

  it('meets something new in every week of the first 90 days', () => {
    expect(run.watcher.report().weeksWithNothingNew).toBe(0);
  });

  it('buys every upgrade and every perk', () => {
    const all = [...UPGRADES.map(({ id }) => `upgrade ${id}`), ...PERK_IDS.map((id) => `perk ${id}`)];
    expect(all.filter((name) => !run.watcher.novelties.has(name))).toEqual([]);
  });

  it('earns every Kitchen achievement', () => {
    const { achievements } = run.game!.career;
    expect(KITCHEN_ACHIEVEMENTS.map(({ id }) => id).filter((id) => !achievements.includes(id))).toEqual([]);
  });
});
