import { CHARACTER_IDS } from '../../shared/cafe/content/characters';
import type { Cafe } from '../../shared/cafe/state';
import { applyCommand, type Command } from '../../shared/game/commands';
import { ignoreEvents } from '../../shared/game/events';
import { askTown } from '../../shared/game/queries';
import type { Game } from '../../shared/game/state';
import { INGREDIENT_IDS } from '../../shared/recipes/content/ingredients';
import { RECIPE_IDS } from '../../shared/recipes/content/recipes';
import { newRecipes } from '../../shared/recipes/state';
import { newRegulars } from '../../shared/regulars/state';

/** Readies a late game so that the request will be granted, and gives what is to be sent. */
export type Setup<Payload> = (game: Game, backup: string) => Payload;
export type SetupOfEach<Union extends Record<Tag, string>, Tag extends string = 'type'> = {
  [Kind in Union[Tag]]: Setup<Omit<Extract<Union, Record<Tag, Kind>>, Tag>>;
};

export const asItIs = () => ({});
const play = (game: Game, command: Command) => applyCommand(game, command, ignoreEvents);

/** In the thick of the Town, where a change touches the most. */
const MIDDLE = { x: 8, y: 8 };
export const middleBuilding = ({ career }: Game) =>
  career.town.buildings.find(({ x, y }) => x === MIDDLE.x && y === MIDDLE.y)!;

export function clearMiddle(game: Game) {
  const { id, type: building } = middleBuilding(game);
  play(game, { place: 'town', action: { type: 'sell', id } });
  return { building, ...MIDDLE };
}

export function catchSplitDonut({ career }: Game) {
  career.kitchen.splitDonuts = ['ring-or-hole'];
  return { split: 'ring-or-hole' } as const;
}

export function addFriend(game: Game) {
  play(game, { place: 'town', action: { type: 'addPostcard', text: largePostcard(game) } });
  return { id: game.career.town.friends[0]!.id };
}

export function largePostcard(game: Game): string {
  const town = { ...game.career.town, id: '0123456789abcdef' };
  return askTown({ ...game, career: { ...game.career, town } }, { type: 'postcard' });
}

export function startShift(game: Game) {
  play(game, { place: 'cafe', action: { type: 'startShift', day: game.career.cafe.bestScores.length } });
  return {};
}

export function withCafe<const Payload>(change: Partial<Cafe>, payload: Payload): Setup<Payload> {
  return ({ career }) => {
    Object.assign(career.cafe, change);
    return payload;
  };
}

/** With no upgrades, and the donuts for a great deal. */
export function enrich({ career: { kitchen } }: Game) {
  const { run } = kitchen.branch;
  run.core.donuts = run.core.donuts.times(1e9);
  run.upgrades = [];
  Object.assign(kitchen, { bulk: 'max', autoBuyerOn: false });
  return {};
}

export function findEveryRecipe({ career }: Game) {
  career.recipes = { ...newRecipes(), ingredients: [...INGREDIENT_IDS], found: [...RECIPE_IDS] };
  career.recipes.book.riddles = [];
  return { recipe: RECIPE_IDS[0]! };
}

export function fullWindow(game: Game) {
  findEveryRecipe(game);
  return { arrangement: RECIPE_IDS.slice(-5) };
}

/** With a first chapter that can be read again, and a wish for a home. */
export function knowRegular({ career }: Game) {
  const who = CHARACTER_IDS[0]!;
  career.regulars = { ...newRegulars(), chaptersRead: { [who]: 2 } };
  return { who };
}
