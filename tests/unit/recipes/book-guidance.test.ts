import { describe, expect, it } from 'vitest';
import { advise } from '../../../renderer/recipes/book/advice';
import { listEntries } from '../../../renderer/recipes/book/entries';
import { MINUTE } from '../../../shared/basics/time';
import { awardAchievements, nextGoal, viewAchievements } from '../../../shared/game/achievements';
import { currentHint } from '../../../shared/game/hints';
import { meet } from '../../../shared/game/introductions';
import { listReady } from '../../../shared/game/ready';
import { newGame } from '../../../shared/game/state';
import { BOOK_ACHIEVEMENTS } from '../../../shared/recipes/book/achievements';
import { INGREDIENT_IDS } from '../../../shared/recipes/content/ingredients';
import { RECIPE_IDS, RECIPES } from '../../../shared/recipes/content/recipes';
import { act, START, wait } from '../game/games';
import { testBook } from './test-book';

const PINK = RECIPES['old-faithful'].donut;
const BOOK_IDS = BOOK_ACHIEVEMENTS.map(({ id }) => id);

function justMet() {
  const game = newGame(START, 1);
  meet(game.career, 'recipes');
  return { game, career: game.career, recipes: game.career.recipes! };
}

describe('the way to the book', () => {
  it('is shown by Fred, in any place, until a first batch is started', () => {
    const { game, career } = justMet();
    expect(currentHint(career, 'town')?.leadsTo?.opens).toEqual({ screen: 'recipeBook' });
    act(game, 'recipes', { type: 'startBatch', donut: PINK });
    expect(currentHint(career, 'town')?.id).not.toBe('recipe-book');
  });

  it('is in the ready list once, and only when there is something to do', () => {
    const { game, career, recipes } = justMet();
    const listed = () => listReady(career)!.filter(({ id }) => id === 'recipe-book').length;
    expect(listed()).toBe(1);
    act(game, 'recipes', { type: 'startBatch', donut: PINK });
    expect(listed()).toBe(0);
    wait(game, MINUTE);
    recipes.found = RECIPE_IDS.slice(1, 12);
    expect(listed()).toBe(1);
    Object.assign(recipes.book, { batches: [], riddles: [] });
    expect(listed()).toBe(0);
  });
});

describe('Fred’s advice', () => {
  it('allows a whole donut on a free tray, and warns of one that was tried', () => {
    const book = testBook();
    const donut = { ...PINK, dough: 'cocoa' } as const;
    const verdict = () => advise(book.look(donut), donut).baking;
    expect(advise(book.look(), { dough: 'cocoa' }).baking).toBe('impossible');
    expect(verdict()).toBe('useful');
    book.send({ type: 'startBatch', donut });
    expect(verdict()).toBe('impossible');
    book.wait(MINUTE);
    book.send({ type: 'taste', tray: 0 });
    expect(verdict()).toBe('pointless');
  });

  it('warns of a donut that is on another tray', () => {
    const book = testBook({}, { extraTrays: 1 });
    book.send({ type: 'startBatch', donut: PINK });
    expect(advise(book.look(PINK), PINK).baking).toBe('pointless');
  });
});

describe('the collection', () => {
  it('names only the last ingredient to come, of a recipe that lacks all three', () => {
    const entry = listEntries(testBook().look()).find(({ recipe }) => recipe === 'daydream');
    expect(entry).toEqual({ recipe: 'daydream', stage: 'waiting', waitsFor: 'cloud', isWorn: false });
  });
});

describe('the book’s achievements', () => {
  it('are neither listed nor offered before it is met', () => {
    const { career } = newGame(START, 1);
    career.achievements = viewAchievements(career).map(({ id }) => id);
    expect(career.achievements.filter((id) => BOOK_IDS.includes(id))).toEqual([]);
    expect(nextGoal(career, 'kitchen')).toBeNull();
    meet(career, 'recipes');
    expect(BOOK_IDS).toContain(nextGoal(career, 'kitchen')?.id);
    expect(awardAchievements(career)).toEqual([]);
  });

  it('can all still be earned once the book is finished', () => {
    const { career, recipes } = justMet();
    Object.assign(recipes, { found: [...RECIPE_IDS], ingredients: [...INGREDIENT_IDS], worn: 'jester' });
    recipes.window.onShow = RECIPE_IDS.filter((id) => RECIPES[id].donut.dough === 'raised').slice(0, 5);
    expect(awardAchievements(career).map(({ id }) => id)).toEqual(BOOK_IDS);
  });
});
