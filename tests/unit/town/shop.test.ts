import { describe, expect, it } from 'vitest';
import { describeNeeds } from '../../../shared/town/words/needs';
import { testTown } from './test-town';

const statuses = (game) => Object.fromEntries(game.view().shop.map(({ type, status }) => [type, status]));

describe('the shop', () => {
  it('opens with the Garage on sale, the next level greyed out and the rest hidden', () => {
    expect(statuses(testTown({ coins: 100 }))).toEqual({ garage: 'ready', van: 'locked', office: 'locked' });
    expect(statuses(testTown({ coins: 99 })).garage).toBe('unaffordable');
  });

  it('greys out the next level that unlocks anything, however far off', () => {
    expect(statuses(testTown({ level: 30 }))['radio-mast']).toBeUndefined();
    expect(statuses(testTown({ level: 30 }))['vertical-farm']).toBe('locked');
  });

  it('hides a building that the next level alone would not unlock, and hints at what is missing', () => {
    const game = testTown({ level: 7 });
    expect(statuses(game)).not.toHaveProperty('post-office');
    expect(game.view().shopHints).toContainEqual([expect.objectContaining({ building: 'van', count: 1 })]);

    game.place('van', 0, 0);
    expect(game.view().shopHints).not.toContainEqual([
      expect.objectContaining({ building: 'van', count: 1 }),
    ]);
    expect(game.view().shop.find(({ type }) => type === 'post-office')).toMatchObject({
      status: 'locked',
      prerequisites: [
        { level: 8, have: 7, met: false },
        { building: 'van', count: 1, have: 1, met: true },
      ],
    });
  });

  it('counts workers by their best skill', () => {
    const game = testTown({ level: 7 });
    game.hire({ barista: 3 });
    game.hire({ barista: 3, courier: 4 });
    expect(statuses(game)).not.toHaveProperty('coffee-roastery');
    game.expectRefusal({ type: 'place', building: 'coffee-roastery', x: 0, y: 0 }, 'prerequisitesUnmet', {
      needs: describeNeeds([{ role: 'barista', count: 2 }]),
    });
    game.hire({ barista: 2 });
    expect(statuses(game)['coffee-roastery']).toBe('ready');
  });
});
