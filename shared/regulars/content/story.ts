import type { CharacterId } from '../../cafe/content/characters';
import type { IngredientId } from '../../recipes/content/ingredients';
import type { RecipeId } from '../../recipes/content/recipes';
import type { Phrase } from '../../text/phrase';

export type Mood = 'calm' | 'happy' | 'sad' | 'cross' | 'surprised';

export type Setting =
  | 'cafe'
  | 'cafe-night'
  | 'kitchen'
  | 'street'
  | 'garden'
  | 'home'
  | 'harbour'
  | 'lodge'
  | 'train'
  | 'castle'
  | 'moon';

/** The player is "you", and never speaks. */
export type Line = [speaker: CharacterId | 'fred', mood: Mood, words: Phrase] | ['narrator', Phrase];

export interface Scene {
  setting: Setting;
  lines: Line[];
}

/** Find a recipe, make it the Café's special or put it in the shop window; or house them as they wish. */
type Request = { kind: 'find' | 'special' | 'window'; recipe: RecipeId } | { kind: 'home' };

export interface Chapter {
  title: Phrase;
  /** `words` asks for it in their own voice, and never gives away a recipe's parts. */
  request: (Request & { words: Phrase }) | null;
  /** Other people's chapters that must have been read first, counted from 1. */
  after?: [who: CharacterId, chapterNumber: number][];
  /** Once `settled`, their favour holds wherever they live. */
  gives?: { ingredient: IngredientId } | 'favour' | 'keepsake' | 'settled';
}
