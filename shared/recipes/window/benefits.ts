import { sumOf } from '../../basics/lists';
import { memoize } from '../../basics/memoize';
import { allTimesOver, type Benefit, type Effects } from '../../game/content/benefit';
import { msg } from '../../text/phrase';
import { INGREDIENT_IDS, INGREDIENTS, PARTS, type IngredientId } from '../content/ingredients';
import { ingredientsOf, RECIPES, type RecipeId } from '../content/recipes';
import { RECIPES_TO_A_PAGE, SET_BONUSES, WINDOW_EFFECTS, type Look } from '../content/window-effects';
import { recipesIn, type Arrangement, type ShopWindow } from './state';

/** All that the window's benefits follow from. `onShow` has an entry for each stand. */
export interface Display extends Pick<ShopWindow, 'onShow' | 'since'> {
  recipesFound: number;
}

export interface SetOnShow {
  ingredient: IngredientId;
  recipes: RecipeId[];
  effects: Effects;
}

/** One for each recipe on show, and then one for each set. */
export function windowBenefits(display: Display): Benefit[] {
  const recipes = display.onShow.flatMap((id, stand): Benefit[] =>
    id ? [{ id, source: RECIPES[id].name, since: display.since[id] ?? 0, ...effectsOn(display, stand) }] : [],
  );
  const sets = setsIn(display.onShow).map(({ ingredient, effects }): Benefit => {
    const source = msg('{ingredient} set', { ingredient: INGREDIENTS[ingredient].name });
    return { id: `${ingredient}-set`, source, ...effects };
  });
  return [...recipes, ...sets];
}

const partsOf = memoize(ingredientsOf);

export function setsIn(arrangement: Readonly<Arrangement>): SetOnShow[] {
  const shown = recipesIn(arrangement);
  return INGREDIENT_IDS.flatMap((ingredient) => {
    const recipes = shown.filter((id) => partsOf(id).includes(ingredient));
    if (recipes.length < 2) return [];
    return [{ ingredient, recipes, effects: allTimesOver(SET_BONUSES[ingredient], recipes.length - 1) }];
  });
}

/** What the recipe on this stand does, among these neighbours. */
export function effectsOn(display: Display, stand: number): Effects {
  const id = display.onShow[stand];
  if (!id) return {};
  const { looksFor, mimics } = WINDOW_EFFECTS[id];
  const own = allTimesOver(WINDOW_EFFECTS[id], looksFor ? Number(seen(looksFor, id, display, stand)) : 1);
  if (!mimics) return own;
  const copied = effectsOn(display, stand - 1);
  return { ...copied, kitchen: [...(own.kitchen ?? []), ...(copied.kitchen ?? [])] };
}

function seen(look: Look, id: RecipeId, { onShow, recipesFound }: Display, stand: number): number | boolean {
  const neighbours = recipesIn([onShow[stand - 1] ?? null, onShow[stand + 1] ?? null]);
  const sharedParts = sumOf(
    neighbours,
    (other) => PARTS.filter((part) => RECIPES[other].donut[part] === RECIPES[id].donut[part]).length,
  );
  switch (look) {
    case 'strangers':
      return sharedParts === 0;
    case 'sharedParts':
      return sharedParts;
    case 'end':
      return stand === 0 || stand === onShow.length - 1;
    case 'middle':
      return neighbours.length === 2;
    case 'glazes':
      return new Set(recipesIn(onShow).map((other) => RECIPES[other].donut.glaze)).size;
    case 'sets':
      return setsIn(onShow).length;
    case 'pages':
      return Math.floor(recipesFound / RECIPES_TO_A_PAGE);
  }
}
