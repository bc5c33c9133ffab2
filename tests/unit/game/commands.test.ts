import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY } from '../../../shared/basics/time';
import { viewAchievements } from '../../../shared/game/achievements';
import { PLACES } from '../../../shared/game/content/places';
import { SYSTEM_IDS } from '../../../shared/game/content/systems';
import { meet } from '../../../shared/game/introductions';
import { newGame } from '../../../shared/game/state';
import { viewGame } from '../../../shared/game/view';
import { toSave } from '../../../shared/save/format';
import { act, attempt, busyGame, histories, START, wait } from './games';

describe('reset', () => {
  it('clears the whole Career and leaves Classic', () => {
    const game = busyGame();
    wait(game, DAY);
    const { classic } = toSave(game);
    act(game, 'game', { type: 'reset' });
    expect(toSave(game)).toMatchObject({
      classic,
      career: {
        kitchen: {
          branch: { run: { core: { donuts: '0', autoClickers: 0, multipliers: 0 } } },
          lifetimeDonuts: '0',
        },
        cafe: { manager: null },
        town: { prestige: 0, buildings: [] },
        coins: 100,
        achievements: [],
      },
    });
  });

  it('clears Classic and leaves the Career', () => {
    const game = busyGame();
    act(game, 'game', { type: 'switchRules', to: 'classic' });
    const { career } = toSave(game);
    act(game, 'game', { type: 'reset' });
    expect(toSave(game).classic).toEqual({ donuts: '0', autoClickers: 0, multipliers: 0 });
    expect(toSave(game).career).toEqual(career);
  });
});

it('loses nothing in switching rule sets and back', () => {
  const game = busyGame();
  const before = toSave(game);
  act(game, 'game', { type: 'switchRules', to: 'classic' });
  expect(() => act(game, 'town', { type: 'assignBest' })).toRefuse('notInClassic');
  act(game, 'game', { type: 'switchRules', to: 'career' });
  expect(toSave(game)).toEqual(before);
});

describe('achievements', () => {
  it('number 225 or more, each with its own id and name', () => {
    const { career } = newGame(START, 1);
    for (const system of SYSTEM_IDS) meet(career, system);
    const all = viewAchievements(career);
    expect(all.length).toBeGreaterThanOrEqual(225);
    expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
    expect(new Set(all.map(({ name }) => name.source.toLowerCase())).size).toBe(all.length);
  });

  it('start with the first donut, and are announced once', () => {
    const game = newGame(START, 1);
    const earned = [];
    const listen = ({ event }) => event.type === 'achievement' && earned.push(event.achievement.id);
    wait(game, 1, listen);
    expect(earned).toEqual([]);
    act(game, 'kitchen', { type: 'click' }, listen);
    act(game, 'kitchen', { type: 'click' }, listen);
    expect(earned).toEqual(['hole-in-one']);
  });
});

describe('Fred’s hints', () => {
  it('greet the player in every place, with a goal behind them', () => {
    for (const place of PLACES) {
      expect(viewGame(newGame(START, 1), place)).toMatchObject({
        hint: { id: expect.any(String) },
        goal: { place },
      });
    }
  });

  it('move on when followed, and when dismissed', () => {
    const game = newGame(START, 1);
    act(game, 'town', { type: 'place', building: 'garage', x: 0, y: 0 });
    expect(viewGame(game, 'town').hint.id).toBe('first-worker');
    act(game, 'game', { type: 'dismissHint', id: 'first-worker' });
    expect(viewGame(game, 'town').hint.id).toBe('first-round');
  });
});

it('never reaches a negative or non-finite amount, and changes nothing when it refuses', () => {
  fc.assert(
    fc.property(histories, ({ steps, ...start }) => {
      const game = busyGame(start);
      for (const { gap, command } of steps) {
        wait(game, gap);
        const before = JSON.stringify(toSave(game));
        if (!attempt(game, command)) expect(JSON.stringify(toSave(game))).toBe(before);
        const { classic, career } = game;
        for (const donuts of [classic.donuts, career.kitchen.branch.run.core.donuts])
          expect(donuts.isFinite() && donuts.gte(0)).toBe(true);
        for (const count of [career.coins, career.town.prestige])
          expect(Number.isSafeInteger(count) && count >= 0).toBe(true);
      }
      for (const view of PLACES.map((place) => viewGame(game, place))) {
        const json = JSON.stringify(view);
        expect(json).not.toMatch(/"(NaN|-?Infinity)"/);
        // A view crosses to the page as JSON, which would turn a NaN or an Infinity into null.
        expect(JSON.parse(json)).toEqual(view);
      }
    }),
    { numRuns: 60 },
  );
});
