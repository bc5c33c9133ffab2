import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../shared/basics/time';
import { releasedPath } from '../fixtures/released';
import { LongGameWatcher } from './long-game';
import { PacingWatcher } from './pacing';
import { Playthrough } from './playthrough';
import { readOptions } from './simulate-options';

function simulate(flags: string) {
  const args = ['--import', 'tsx', 'tests/balance/simulate.ts', ...flags.split(' ')];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

describe('the command', () => {
  it('prints the milestones as JSON, with null for those not reached', () => {
    expect(JSON.parse(simulate('--player active --days 0.001 --json').stdout)).toEqual({
      firstAutoClicker: expect.any(Number),
      longestWaitInFirstHour: expect.any(Number),
      firstRetirement: null,
      lastMachine: null,
      townLevel2: null,
      townLevel10: null,
      townLevel100: null,
      weeksWithNothingNew: 0,
      firstMet: {
        recipes: null,
        regulars: null,
        wagers: null,
        districts: null,
        weeks: null,
        commissions: null,
        landmarks: null,
      },
      branches: [],
      ending: null,
      longestRetirementGap: null,
      longestWithoutNewRule: 86.4,
      dullVisitShare: null,
    });
  });

  it('starts from a released save, which meets each system in turn', () => {
    const { stdout } = simulate(
      `--player casual --days 0.5 --json --without cafe --from ${releasedPath('day-30.json')}`,
    );
    expect(JSON.parse(stdout)).toMatchObject({
      firstRetirement: 0,
      firstMet: { recipes: 0, regulars: 8 * 3600 },
    });
  });

  it('says why a file cannot be started from', () => {
    const { status, stderr } = simulate('--player casual --days 1 --from README.md');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^README\.md cannot be opened\. /)]);
  });

  it('prints a report with a timeline', () => {
    const { stdout } = simulate('--player casual --days 0.002 --timeline');
    expect(stdout).toMatch(/First retirement +not reached/);
    expect(stdout).toMatch(/machine fryer +\d/);
  });

  it('fails with the reason and the usage', () => {
    const { status, stdout, stderr } = simulate('--player idle --days 1');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^--player must be active or casual, not "idle"\.\n\nUsage:/);
  });

  it.each([
    ['--days 1', '--player must be active or casual, and is missing.'],
    ['--player active', '--days must be'],
    ['--player active --days 0', '--days must be'],
    ['--player active --days soon', 'not "soon"'],
    ['--player active --days 99999', 'up to 3650'],
    ['--player active --days 1 --seed 1.5', '--seed must be'],
    ['--player casual --days 1 --without kitchen', '--without must be'],
    ['--player active --days 1 --fast', "Unknown option '--fast'"],
    ['--player active --days 1 --json --timeline', 'cannot go with --json'],
  ])('refuses %s', (flags, reason) => {
    expect(() => readOptions(flags.split(' '))).toThrow(reason);
  });
});

describe('the measurements', () => {
  function watchIdling(duration: number) {
    const watcher = new PacingWatcher();
    return { watcher, play: new Playthrough(1, duration, [watcher]) };
  }

  it('count the weeks of a player who never comes back', () => {
    const { watcher, play } = watchIdling(100 * DAY);
    play.wait(MINUTE);
    play.wait(22 * DAY);
    expect(watcher.report().weeksWithNothingNew).toBe(2);
    play.wait(100 * DAY);
    expect(watcher.report().weeksWithNothingNew).toBe(12);
  });

  it('call a visit dull with fewer than two kinds of decision, from day 3', () => {
    const watcher = new LongGameWatcher();
    const play = new Playthrough(1, 10 * DAY, [watcher]);
    play.endVisit([]);
    play.wait(3 * DAY);
    for (const decisions of [[], ['batch', 'batch'], ['batch', 'window'], ['batch']])
      play.endVisit(decisions);
    play.wait(2 * DAY);
    expect(watcher.report()).toMatchObject({
      dullVisitShare: 0.75,
      longestWithoutNewRule: (5 * DAY) / SECOND,
    });
  });

  it('time a wait until something worth having is affordable', () => {
    const { watcher, play } = watchIdling(HOUR);
    for (let clicks = 0; clicks < 15; clicks++) {
      play.look();
      play.cook({ type: 'click' });
      play.wait(30 * SECOND);
    }
    expect(watcher.report().longestWaitInFirstHour).toBe(300);
  });
});
