import { msg, msgFor, type Phrase } from '../../text/phrase';

// Ids are saved. The first three of each part are in the larder from the start.
export const DOUGHS = ['raised', 'cocoa', 'cruller', 'mochi', 'gingerbread', 'cloud'] as const;
export const GLAZES = ['vanilla', 'strawberry', 'lemon', 'honey', 'mint', 'blueberry'] as const;
export const TOPPINGS = ['sprinkles', 'nuts', 'coconut', 'petals', 'salt', 'stardust'] as const;
export const INGREDIENT_IDS = [...DOUGHS, ...GLAZES, ...TOPPINGS] as const;
export type IngredientId = (typeof INGREDIENT_IDS)[number];

export interface Donut {
  dough: (typeof DOUGHS)[number];
  glaze: (typeof GLAZES)[number];
  topping: (typeof TOPPINGS)[number];
}

export const PARTS = ['dough', 'glaze', 'topping'] as const;
export type Part = (typeof PARTS)[number];

export const CHOICES: Record<Part, readonly IngredientId[]> = {
  dough: DOUGHS,
  glaze: GLAZES,
  topping: TOPPINGS,
};

/** In the order that a player is likely to come to them. */
// prettier-ignore
export const SOURCES = ['larder', 'bear', 'gardener', 'wagers', 'commissions', 'harbour', 'lodge', 'train', 'castle', 'moon'] as const;
export type Source = (typeof SOURCES)[number];

interface Ingredient {
  name: Phrase;
  /** All that a riddle may lean on. */
  description: Phrase;
  source: Source;
}

const ingredient = (name: Phrase, source: Source, description: Phrase) => ({ name, source, description });

// prettier-ignore
export const INGREDIENTS: Record<IngredientId, Ingredient> = {
  raised: ingredient(msgFor('a dough', 'Raised'), 'larder', msg('A plain, smooth, golden ring. Light and soft.')),
  cocoa: ingredient(msgFor('a dough', 'Cocoa'), 'larder', msg('A smooth ring, dark brown and heavy.')),
  cruller: ingredient(msgFor('a dough', 'Cruller'), 'larder', msg('Golden and crisp, twisted like a rope.')),
  mochi: ingredient(msgFor('a dough', 'Mochi'), 'train', msg('Pale, chewy little balls, joined in a circle.')),
  gingerbread: ingredient(msgFor('a dough', 'Gingerbread'), 'castle', msg('Brown, hard and spicy, with corners.')),
  cloud: ingredient(msgFor('a dough', 'Cloud'), 'lodge', msg('White and billowing. It weighs nothing at all.')),

  vanilla: ingredient(msgFor('a glaze', 'Vanilla'), 'larder', msg('White and mild, from the pod of a flower.')),
  strawberry: ingredient(msgFor('a glaze', 'Strawberry'), 'larder', msg('Pink and sweet, from a berry.')),
  lemon: ingredient(msgFor('a glaze', 'Lemon'), 'larder', msg('Yellow and sour, from the fruit of a tree.')),
  honey: ingredient(msgFor('a glaze', 'Honey'), 'bear', msg('Golden yellow and sticky, made by bees out of flowers.')),
  mint: ingredient(msgFor('a glaze', 'Mint'), 'wagers', msg('Green and cold on the tongue, from a leaf.')),
  blueberry: ingredient(msgFor('a glaze', 'Blueberry'), 'commissions', msg('Deep blue, from a berry.')),

  sprinkles: ingredient(msgFor('a topping', 'Sprinkles'), 'larder', msg('Sticks of sugar, in every colour.')),
  nuts: ingredient(msgFor('a topping', 'Hazelnuts'), 'larder', msg('Brown and crunchy, out of a shell, off a tree.')),
  coconut: ingredient(msgFor('a topping', 'Coconut'), 'larder', msg('Soft white flakes, out of a shell, off a tree.')),
  petals: ingredient(msgFor('a topping', 'Petals'), 'gardener', msg('Soft and scented, in many colours, from the garden.')),
  salt: ingredient(msgFor('a topping', 'Sea salt'), 'harbour', msg('White crystals that glitter, from the sea.')),
  stardust: ingredient(msgFor('a topping', 'Stardust'), 'moon', msg('Tiny gold stars that glitter, from the night sky.')),
};

/** Each source but the larder gives one. */
export function ingredientFrom(source: Source): IngredientId | undefined {
  return INGREDIENT_IDS.find((id) => INGREDIENTS[id].source === source);
}
