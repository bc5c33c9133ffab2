import { describe, expect, it } from 'vitest';
import { figuresOf } from '../../../shared/town/figures';
import { prestigeForLevel } from '../../../shared/town/levels';
import { experienceForSkill, forEachRole } from '../../../shared/town/skills';
import { testTown } from './test-town';

describe('what is cached about a town', () => {
  it('follows its buildings, workers and level, whoever changes them', () => {
    const { town, view } = testTown();
    const experience = forEachRole(() => experienceForSkill(6));
    const views = [
      {},
      { buildings: [{ id: 1, type: 'garage', x: 0, y: 0, workers: [1] }] },
      { workers: [{ id: 1, experience }] },
      { prestige: prestigeForLevel(5) },
    ].map((change) => {
      Object.assign(town, change);
      return view();
    });
    expect(views.map(({ prestigePerRound }) => prestigePerRound)).toEqual([0, 20, 25, 25]);
    expect(views.map(({ workers }) => workers[0].skills.baker)).toEqual([1, 1, 6, 6]);
    expect(new Set(views.map(({ revision }) => revision)).size).toBe(4);
  });

  it('lasts while those stay the same', () => {
    const game = testTown();
    game.place('garage', 0, 0, 1);
    const [figures, { buildings, revision }] = [figuresOf(game.town), game.view()];
    game.send({ type: 'rename', name: 'Elsewhere' });
    expect(figuresOf(game.town)).toBe(figures);
    expect(game.view().buildings).toBe(buildings);
    expect(game.view().revision).toBe(revision);
  });
});

describe('the advice', () => {
  it('leads a new town through its first steps, and on from there', () => {
    const game = testTown({ coins: 300 });
    expect(game.view().advice).toEqual({ id: 'buildFirst', firstStep: 0 });
    game.place('garage', 0, 0);
    expect(game.view().advice).toEqual({ id: 'seatWorkers', count: 1, firstStep: 1 });
    game.send({ type: 'assignBest' });
    expect(game.view().advice).toEqual({ id: 'playRound', firstStep: 2 });
    game.play(1);
    expect(game.view().advice).toEqual({ id: 'buildMore', firstStep: null });
    game.place('garage', 1, 0);
    expect(game.view().advice).toEqual({ id: 'hire', count: 1, firstStep: null });
  });
});

describe('the next level', () => {
  it('promises more land only when the map grows', () => {
    expect(testTown({ level: 3 }).view().nextLevel).toMatchObject({ kitchenBonusPercent: 6, mapSize: null });
    expect(testTown({ level: 4 }).view().nextLevel).toMatchObject({ kitchenBonusPercent: 8, mapSize: 7 });
  });
});
