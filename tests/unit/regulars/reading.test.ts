import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../../shared/basics/time';
import { CHARACTER_IDS } from '../../../shared/cafe/content/characters';
import { viewScenery } from '../../../shared/game/scenery';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import { newRegulars, regularsSchema } from '../../../shared/regulars/state';
import { recipesWanted } from '../../../shared/regulars/wanted';
import { inBranch } from '../../balance/branches/seed';
import { act, attempt, busyGame, reloaded, wait } from '../game/games';
import { testRegulars } from './test-regulars';

describe('a chapter', () => {
  test('cannot be read before the regulars are met', () => {
    const action = { type: 'readChapter', who: 'constable', chapter: 1 };
    expect(() => act(busyGame(), 'regulars', action)).toRefuse('notMet');
  });

  test('waits for friendship, for its request, and for its turn', () => {
    const { read } = testRegulars({ read: { child: 1 } });
    expect(() => read('banker', 1)).toRefuse('chapterNotReady');
    expect(() => read('child', 2)).toRefuse('chapterNotReady');
    expect(() => read('constable', 2)).toRefuse('chapterNotReady');
  });

  test('waits for another person’s chapter that it follows', () => {
    const { game, regulars, person } = testRegulars({ read: { bear: 4, granny: 4 }, found: ['milky-way'] });
    for (const site of ['harbour', 'lodge', 'train'] as const) inBranch(game, site, { isNew: true });
    expect(person('bear')).toMatchObject({ ready: false, awaits: [['banker', 4]] });
    regulars.chaptersRead.banker = 4;
    expect(person('bear').ready).toBe(true);
  });

  test('that ends a story waits for the third branch, however close the friend', () => {
    const { game, person, read } = testRegulars({ read: { captain: 4 }, found: ['ships-wheel'] });
    for (const site of ['harbour', 'castle'] as const) inBranch(game, site, { isNew: true });
    expect(person('captain')).toMatchObject({ ready: false, closeEnough: true, awaitsBranches: true });
    expect(() => read('captain', 5)).toRefuse('chapterNotReady');
    inBranch(game, 'lodge', { isNew: true });
    expect(person('captain')).toMatchObject({ ready: true, awaitsBranches: false });
  });

  test('gives its ingredient once, however often it is read', () => {
    const { recipes, regulars, read, events } = testRegulars({ read: { bear: 1 }, found: ['lie-in'] });
    read('bear', 2);
    read('bear', 2);
    read('bear', 1);
    expect(recipes.ingredients).toContain('honey');
    expect(events.filter(({ type }) => type === 'ingredientGained')).toHaveLength(1);
    expect(regulars).toMatchObject({ chaptersRead: { bear: 2 }, records: { chaptersReread: 2 } });
  });

  test('puts its keepsake in the Café', () => {
    const { career, read } = testRegulars({ read: { granny: 3 }, found: ['wedding-ring'] });
    expect(viewScenery(career).regulars).toMatchObject({ ready: ['constable', 'granny'], keepsakes: [] });
    read('granny', 4);
    expect(viewScenery(career).regulars).toMatchObject({ ready: ['constable'], keepsakes: ['granny'] });
  });

  test('is one item in the ready list, however many there are', () => {
    const { game, listed, whoIsReady } = testRegulars();
    wait(game, 30 * DAY);
    expect(whoIsReady()).toHaveLength(8);
    expect(listed('chapters')).toMatchObject([{ opens: { screen: 'regulars', who: 'constable' } }]);
  });
});

describe('a request', () => {
  test('opens its riddle as soon as it is made, the nearest chapter’s first', () => {
    const { recipes, regulars, read, person } = testRegulars({ read: { banker: 0 } });
    read('banker', 1);
    expect(recipes.book.riddles[0].recipe).toBe('nest-egg');
    expect(person('banker').request.step).toBe('riddle');
    Object.assign(regulars.chaptersRead, { child: 1, bear: 1 });
    Object.assign(regulars.friendship, { bear: 1e6 });
    expect(recipesWanted(regulars)).toEqual(['lie-in', 'nest-egg', 'mud-pie']);
  });

  test('for the special is listed, and stays met after the special has changed and the game has closed', () => {
    const { game, send, person, listed, events } = testRegulars({ read: { child: 1 }, found: ['mud-pie'] });
    expect(listed('request')).toMatchObject([{ opens: { screen: 'special' } }]);
    send('recipes', { type: 'chooseSpecial', recipe: 'mud-pie' });
    send('recipes', { type: 'chooseSpecial', recipe: null });
    expect(events.filter(({ type }) => type === 'requestMet')).toEqual([
      { type: 'requestMet', who: 'child', chapterReady: true },
    ]);
    expect(person('child').ready).toBe(true);
    expect(listed('request')).toEqual([]);
    expect(reloaded(game).career.regulars.requestsMet).toEqual(['child']);
  });

  test('for the window is listed only while the window could take it', () => {
    const found = ['still-life', 'mud-pie', 'lie-in'];
    const { game, send, listed, person } = testRegulars({ read: { painter: 3 }, found });
    const arrange = (...arrangement) => send('recipes', { type: 'arrangeWindow', arrangement });
    arrange('mud-pie', 'lie-in');
    arrange('lie-in', 'mud-pie');
    expect(listed('request')).toEqual([]);
    wait(game, DAY);
    expect(listed('request')).toMatchObject([{ opens: { screen: 'shopWindow' } }]);
    arrange('still-life', 'mud-pie');
    expect(person('painter').ready).toBe(true);
  });

  test('says which ingredients it waits for', () => {
    const { person } = testRegulars({ read: { gardener: 3 } });
    expect(person('gardener').request).toMatchObject({
      step: 'ingredients',
      missing: ['blueberry', 'petals'],
    });
  });

  test('that nobody made cannot be met in a save', () => {
    const withMet = (chaptersRead) => ({ ...newRegulars(), chaptersRead, requestsMet: ['bear'] });
    const accepted = [0, 1, 5, 6].map((bear) => regularsSchema.safeParse(withMet({ bear })).success);
    expect(accepted).toEqual([false, true, false, false]);
  });
});

test('whatever the player does, a ready chapter stays ready until it is read, and the game can be saved', () => {
  const recipe = fc.constantFrom('mud-pie', 'castaway', 'first-snow', 'still-life');
  const command = fc.oneof(
    fc
      .record({ who: fc.constantFrom(...CHARACTER_IDS), chapter: fc.integer({ min: 1, max: 4 }) })
      .map((fields) => ({ place: 'regulars', action: { type: 'readChapter', ...fields } })),
    recipe.map((id) => ({ place: 'recipes', action: { type: 'chooseSpecial', recipe: id } })),
    recipe.map((id) => ({ place: 'recipes', action: { type: 'arrangeWindow', arrangement: [id] } })),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(DAY), command), { maxLength: 25, size: 'max' }), (steps) => {
      const read = { child: 1, captain: 1, gardener: 1, painter: 3 };
      const { game, regulars, whoIsReady } = testRegulars({ read, found: RECIPE_IDS.slice(1, 20) });
      for (const [gap, next] of steps) {
        const waiting = whoIsReady().filter((who) => who !== next.action.who);
        wait(game, gap);
        attempt(game, next);
        expect(whoIsReady()).toEqual(expect.arrayContaining(waiting));
      }
      expect(reloaded(game).career.regulars).toEqual(regulars);
    }),
    { numRuns: 20 },
  );
});
