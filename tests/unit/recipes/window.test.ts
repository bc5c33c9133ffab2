import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, SECOND } from '../../../shared/basics/time';
import { listReady } from '../../../shared/game/ready';
import { viewScenery } from '../../../shared/game/scenery';
import { A_NIGHT } from '../../../shared/recipes/content/window';
import { recipesSchema } from '../../../shared/recipes/state';
import { reloaded } from '../game/games';
import { testWindow, windows } from './test-window';

it.each([
  [0, 2, 7],
  [7, 3, 11],
  [18, 4, 10],
  [28, 5, null],
])('with %i recipes found has %i stands', (found, stands, toNext) => {
  const { view, career } = testWindow(found);
  expect(view()).toMatchObject({ now: { stands: Array(stands).fill(null) }, recipesToNextStand: toNext });
  expect(viewScenery(career).recipes!.window).toHaveLength(stands);
});

describe('rearranging', () => {
  /** Three stands, with the day's turn just taken. */
  function justRearranged() {
    const test = testWindow(10);
    test.arrange('old-faithful', 'night-shift');
    test.arrange('night-shift', 'old-faithful');
    return test;
  }

  it('waits a day, as the screen says', () => {
    const { arrange, wait, view } = justRearranged();
    expect(view(['carousel'])).toMatchObject({ cost: 'turn', secondsUntilTurn: DAY / SECOND });
    wait(DAY - 1);
    expect(() => arrange('carousel')).toRefuse('windowJustArranged');
    wait(1);
    arrange('carousel');
    expect(view().now.stands).toEqual(['carousel', null, null]);
  });

  it('is allowed once more by a retirement', () => {
    const { arrange, act } = justRearranged();
    act('kitchen', { type: 'retire' });
    arrange('carousel');
    expect(() => arrange('mud-pie')).toRefuse('windowJustArranged');
  });

  it('never makes an empty stand wait, and does not put off the next turn for it', () => {
    const { arrange, wait, view, career } = justRearranged();
    const isListed = () => listReady(career)!.some(({ id }) => id === 'shop-window');
    wait(HOUR);
    expect(isListed()).toBe(true);
    arrange('night-shift', 'old-faithful', 'carousel');
    expect([view().secondsUntilTurn, isListed()]).toEqual([(23 * HOUR) / SECOND, false]);
  });

  it('does not let a stand be emptied, or a recipe moved to an empty one, to get round the wait', () => {
    const { arrange } = justRearranged();
    expect(() => arrange('night-shift')).toRefuse('windowJustArranged');
    expect(() => arrange('night-shift', null, 'old-faithful')).toRefuse('windowJustArranged');
  });

  it('lets a newly found recipe take any stand, once', () => {
    const { arrange, recipes } = justRearranged();
    recipes.found.push('helter-skelter', 'sweetheart');
    arrange('helter-skelter', 'old-faithful');
    expect(() => arrange('night-shift', 'old-faithful')).toRefuse('windowJustArranged');
    arrange('sweetheart', 'old-faithful');
    expect(() => arrange('helter-skelter', 'old-faithful')).toRefuse('windowJustArranged');
  });

  it('costs nothing when nothing changes', () => {
    const { arrange, view } = testWindow(10);
    arrange('carousel');
    arrange('carousel', null);
    expect(view().secondsUntilTurn).toBe(0);
  });

  it('refuses a recipe not found, a stand not earned and a recipe twice', () => {
    const { arrange } = testWindow(6);
    expect(() => arrange('jester')).toRefuse('recipeNotFound');
    expect(() => arrange(null, null, 'carousel')).toRefuse('noSuchStand');
    expect(() => arrange('carousel', 'carousel')).toThrow('two stands');
  });
});

it('keeps three arrangements through a save, without showing them', () => {
  const { act, view, game, recipes } = testWindow(10);
  act('recipes', { type: 'saveArrangement', slot: 2, arrangement: ['carousel'] });
  expect(view()).toMatchObject({
    saved: [null, null, ['carousel', null, null]],
    now: { stands: [null, null, null] },
  });
  expect(reloaded(game).career.recipes!.window).toEqual(recipes.window);
  expect(() => act('recipes', { type: 'saveArrangement', slot: 3, arrangement: [] })).toThrow('slot');
});

it.each([
  ['a recipe not found', { onShow: ['jester'] }],
  ['a stand not earned', { onShow: [null, null, 'carousel'] }],
  ['a recipe twice', { onShow: ['carousel', 'carousel'] }],
  ['a saved recipe not found', { saved: [['jester'], null, null] }],
])('refuses a save whose window has %s', (_, fields) => {
  const { recipes } = testWindow(6);
  expect(recipesSchema.safeParse(recipes).success).toBe(true);
  expect(recipesSchema.safeParse({ ...recipes, window: { ...recipes.window, ...fields } }).success).toBe(
    false,
  );
});

it('previews what a draft really does, at once and after a night, and changes nothing', () => {
  const property = fc.property(windows, windows, (first, draft) => {
    const { arrange, act, wait, view, kitchen, stats, career } = testWindow();
    arrange(...first);
    // The auto-buyer fills any room that the first window lends.
    wait(DAY);
    act('kitchen', { type: 'setAutoBuyer', on: false });
    act('kitchen', { type: 'click' });
    career.cafe.manager = null;
    const before = JSON.stringify(career);
    const promised = view(draft);
    expect(JSON.stringify(career)).toBe(before);
    const { afterANight, ...atOnce } = promised.draft.figures;
    const { donutsPerSecond, clickValue } = promised.now.figures;
    expect(kitchen().core).toMatchObject({ donutsPerSecond, clickValue });

    arrange(...draft);
    expect(view().now).toEqual(promised.draft);
    expect(kitchen().core).toMatchObject(atOnce);
    const inStats = stats().benefits;
    expect(inStats).toEqual(expect.arrayContaining(promised.gained));
    for (const line of promised.lost) expect(inStats).not.toContainEqual(line);
    wait(A_NIGHT);
    expect(kitchen().core.donutsPerSecond).toBe(afterANight);
  });
  fc.assert(property, { numRuns: 25 });
});
