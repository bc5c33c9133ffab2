import { beforeAll, describe, expect, it } from 'vitest';
import { sumOf } from '../../shared/basics/lists';
import { DAY, HOUR, MINUTE, SECOND } from '../../shared/basics/time';
import { kitchenContext } from '../../shared/game/context';
import { ignoreEvents } from '../../shared/game/events';
import type { Career } from '../../shared/game/state';
import { KITCHEN_ACHIEVEMENTS } from '../../shared/kitchen/achievements';
import { viewKitchen } from '../../shared/kitchen/view';
import { gameOnTheMoon } from './branches/seed';
import { LongGameWatcher } from './long-game';
import { PacingWatcher, type Pacing } from './pacing';
import { playedGame, PLAYERS, type PlayerName } from './players';
import { Playthrough } from './playthrough';

type Target = [milestone: keyof Pacing, soonest: number, latest: number];

/** Plays once, and holds that one game to its targets. */
function describePlayer(player: PlayerName, duration: number, targets: Target[]) {
  const run = { watcher: new PacingWatcher(), longGame: new LongGameWatcher() };
  const smallestShares: number[] = [];
  beforeAll(() => {
    playedGame(player, duration, 1, [
      run.watcher,
      run.longGame,
      {
        // A twist may give a machine up on purpose.
        onRetiring(_, { game: { career } }) {
          if (career.branches?.left.length) return;
          const { producers } = viewKitchen(career.kitchen, kitchenContext(career, ignoreEvents)).career;
          smallestShares.push(Math.min(...producers.map(({ share }) => share)));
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

describe('the casual simulated player, for 40 days', () => {
  const run = describePlayer('casual', 40 * DAY, [
    ['firstRetirement', 12 * HOUR, 3 * DAY],
    ['lastMachine', 5 * DAY, 30 * DAY],
    ['townLevel2', 0, 12 * HOUR],
    ['townLevel10', 2 * DAY, 7 * DAY],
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

  it('opens a first branch on day 21 to 35', () => {
    const [day] = run.longGame.report().branches.map((seconds) => (seconds * SECOND) / DAY);
    expect(day).toBeGreaterThanOrEqual(21);
    expect(day).toBeLessThanOrEqual(35);
  });

  it.each([
    ['longestRetirementGap', (10 * DAY) / SECOND],
    ['longestWithoutNewRule', (14 * DAY) / SECOND],
    ['dullVisitShare', 0.2],
  ] as const)('keeps %s to %d', (measure, most) => {
    expect(run.longGame.report()[measure]).toBeLessThanOrEqual(most);
  });

  it('meets something new in every week', () => {
    expect(run.watcher.report().weeksWithNothingNew).toBe(0);
  });

  // The months between are left to `npm run simulate`.
  describe('and then from a save on the Moon', () => {
    const late = new PacingWatcher();
    let career: Career;
    beforeAll(() => {
      const play = new Playthrough(gameOnTheMoon(), 45 * DAY, [
        late,
        {
          onVisit(_, play) {
            if (play.game.career.branches!.endedAt) play.stop();
          },
        },
      ]);
      PLAYERS.casual(play);
      ({ career } = play.game);
    }, 10 * MINUTE);

    it('reaches the ending, with every story read and every recipe found', () => {
      const { branches, recipes, regulars } = career;
      expect(branches!.endedAt).not.toBeNull();
      expect([recipes!.found.length, sumOf(Object.values(regulars!.chaptersRead), Number)]).toEqual([40, 40]);
    });

    it('has bought every upgrade and every perk', () => {
      expect(run.watcher.neverBought().filter((name) => !late.novelties.has(name))).toEqual([]);
    });

    it('has earned every Kitchen achievement', () => {
      expect(
        KITCHEN_ACHIEVEMENTS.map(({ id }) => id).filter((id) => !career.achievements.includes(id)),
      ).toEqual([]);
    });
  });
});
