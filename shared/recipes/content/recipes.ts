import { msgFor, type Phrase } from '../../text/phrase';
import type { Donut, IngredientId } from './ingredients';

export interface Recipe {
  name: Phrase;
  donut: Donut;
}

function recipe(
  name: Phrase,
  dough: Donut['dough'],
  glaze: Donut['glaze'],
  topping: Donut['topping'],
): Recipe {
  return { name, donut: { dough, glaze, topping } };
}

/** In the book's order: those of the larder first, and then by the ingredient that each waits for. Ids are saved. */
export const RECIPES = {
  'old-faithful': recipe(msgFor('a recipe', 'Old Faithful'), 'raised', 'strawberry', 'sprinkles'),
  'night-shift': recipe(msgFor('a recipe', 'Night Shift'), 'cocoa', 'vanilla', 'nuts'),
  'first-snow': recipe(msgFor('a recipe', 'First Snow'), 'raised', 'vanilla', 'coconut'),
  'early-bird': recipe(msgFor('a recipe', 'Early Bird'), 'raised', 'lemon', 'nuts'),
  carousel: recipe(msgFor('a recipe', 'Carousel'), 'cruller', 'vanilla', 'sprinkles'),
  'sunday-best': recipe(msgFor('a recipe', 'Sunday Best'), 'cruller', 'strawberry', 'coconut'),
  'mud-pie': recipe(msgFor('a recipe', 'Mud Pie'), 'cocoa', 'strawberry', 'sprinkles'),
  castaway: recipe(msgFor('a recipe', 'Castaway'), 'cruller', 'lemon', 'coconut'),
  'nest-egg': recipe(msgFor('a recipe', 'Nest Egg'), 'cocoa', 'lemon', 'nuts'),
  'lie-in': recipe(msgFor('a recipe', 'Lie-In'), 'cocoa', 'vanilla', 'coconut'),
  'helter-skelter': recipe(msgFor('a recipe', 'Helter-Skelter'), 'cruller', 'lemon', 'sprinkles'),
  sweetheart: recipe(msgFor('a recipe', 'Sweetheart'), 'raised', 'strawberry', 'nuts'),
  'busy-bee': recipe(msgFor('a recipe', 'Busy Bee'), 'raised', 'honey', 'sprinkles'),
  'long-winter': recipe(msgFor('a recipe', 'Long Winter'), 'cocoa', 'honey', 'nuts'),
  sundown: recipe(msgFor('a recipe', 'Sundown'), 'cruller', 'honey', 'coconut'),
  'harvest-home': recipe(msgFor('a recipe', 'Harvest Home'), 'cruller', 'honey', 'nuts'),
  'window-box': recipe(msgFor('a recipe', 'Window Box'), 'raised', 'lemon', 'petals'),
  'still-life': recipe(msgFor('a recipe', 'Still Life'), 'cocoa', 'strawberry', 'petals'),
  'wedding-ring': recipe(msgFor('a recipe', 'Wedding Ring'), 'cruller', 'vanilla', 'petals'),
  meadow: recipe(msgFor('a recipe', 'Meadow'), 'raised', 'honey', 'petals'),
  'after-dinner': recipe(msgFor('a recipe', 'After Dinner'), 'cocoa', 'mint', 'nuts'),
  'village-green': recipe(msgFor('a recipe', 'Village Green'), 'raised', 'mint', 'sprinkles'),
  'cold-snap': recipe(msgFor('a recipe', 'Cold Snap'), 'cruller', 'mint', 'coconut'),
  'blue-lamp': recipe(msgFor('a recipe', 'Blue Lamp'), 'raised', 'blueberry', 'nuts'),
  fireworks: recipe(msgFor('a recipe', 'Fireworks'), 'cocoa', 'blueberry', 'sprinkles'),
  'forget-me-not': recipe(msgFor('a recipe', 'Forget-Me-Not'), 'cruller', 'blueberry', 'petals'),
  lifebelt: recipe(msgFor('a recipe', 'Lifebelt'), 'raised', 'strawberry', 'salt'),
  'rock-pool': recipe(msgFor('a recipe', 'Rock Pool'), 'cocoa', 'mint', 'salt'),
  'ships-wheel': recipe(msgFor('a recipe', 'Ship’s Wheel'), 'cruller', 'honey', 'salt'),
  'red-sky': recipe(msgFor('a recipe', 'Red Sky'), 'cloud', 'strawberry', 'coconut'),
  'rainbows-end': recipe(msgFor('a recipe', 'Rainbow’s End'), 'cloud', 'lemon', 'sprinkles'),
  daydream: recipe(msgFor('a recipe', 'Daydream'), 'cloud', 'blueberry', 'petals'),
  'string-of-pearls': recipe(msgFor('a recipe', 'String of Pearls'), 'mochi', 'vanilla', 'coconut'),
  caterpillar: recipe(msgFor('a recipe', 'Caterpillar'), 'mochi', 'mint', 'nuts'),
  'blossom-express': recipe(msgFor('a recipe', 'Blossom Express'), 'mochi', 'strawberry', 'petals'),
  'kings-ransom': recipe(msgFor('a recipe', 'King’s Ransom'), 'gingerbread', 'honey', 'nuts'),
  jester: recipe(msgFor('a recipe', 'Jester'), 'gingerbread', 'lemon', 'sprinkles'),
  'winter-palace': recipe(msgFor('a recipe', 'Winter Palace'), 'gingerbread', 'vanilla', 'coconut'),
  'milky-way': recipe(msgFor('a recipe', 'Milky Way'), 'cocoa', 'blueberry', 'stardust'),
  'closing-time': recipe(msgFor('a recipe', 'Closing Time'), 'raised', 'vanilla', 'stardust'),
};

export type RecipeId = keyof typeof RECIPES;
export const RECIPE_IDS = Object.keys(RECIPES) as RecipeId[];

export function ingredientsOf(recipe: RecipeId): IngredientId[] {
  return Object.values(RECIPES[recipe].donut);
}
