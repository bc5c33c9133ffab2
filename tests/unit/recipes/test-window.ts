import fc from 'fast-check';
import { advanceGame } from '../../../shared/game/advance';
import { applyCommand, commandSchema } from '../../../shared/game/commands';
import { kitchenContext } from '../../../shared/game/context';
import { ignoreEvents } from '../../../shared/game/events';
import { meet } from '../../../shared/game/introductions';
import { viewWindowIn } from '../../../shared/game/shop-window';
import { viewKitchen } from '../../../shared/kitchen/view';
import { viewStats } from '../../../shared/kitchen/views/stats';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import type { Arrangement } from '../../../shared/recipes/window/state';
import { readSave } from '../../../shared/save/read';
import { releasedText } from '../../fixtures/released';

export const windows: fc.Arbitrary<Arrangement> = fc.shuffledSubarray([...RECIPE_IDS, null], {
  minLength: 5,
  maxLength: 5,
});

/** A released save whose player has found the book's first so many recipes. */
export function testWindow(found = 40, save = 'day-30') {
  const game = readSave(releasedText(`${save}.json`));
  const { career } = game;
  meet(career, 'recipes');
  const recipes = career.recipes!;
  recipes.found = RECIPE_IDS.slice(0, found);
  recipes.book.riddles = [];
  const act = (place: string, action: object) =>
    applyCommand(game, commandSchema.parse({ place, action }), ignoreEvents);
  return {
    game,
    career,
    recipes,
    act,
    arrange: (...arrangement: Arrangement) => act('recipes', { type: 'arrangeWindow', arrangement }),
    wait: (ms: number) => advanceGame(game, game.advancedTo + ms, ignoreEvents),
    view: (draft?: Arrangement) => viewWindowIn(career, recipes, draft),
    kitchen: () => viewKitchen(career.kitchen, kitchenContext(career, ignoreEvents), () => 'afterSavings'),
    stats: () => viewStats(career.kitchen, kitchenContext(career, ignoreEvents)),
  };
}
