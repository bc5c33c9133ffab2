import type { IngredientId } from '../../recipes/content/ingredients';
import { ingredientsOf, type RecipeId } from '../../recipes/content/recipes';
import { CHARACTER_IDS, type CharacterId } from '../content/characters';
import type { CafeContext } from '../context';
import { managerTakings } from '../manager';
import { specialTip } from '../special';
import type { Cafe } from '../state';
import { knownTastes, opinionOf, suits, triedBy, type KnownTastes, type Opinion } from '../tastes';

export interface SpecialChoice {
  recipe: RecipeId;
  /** Everybody known to care, with the coins that they would tip the player. */
  opinions: { who: CharacterId; opinion: Opinion; tip: number }[];
  /** Its ingredients that somebody has yet to try, and so may turn out to like or dislike. */
  untried: IngredientId[];
  /** Those whose stories are waiting for it. */
  askedBy: CharacterId[];
  /** For her next shift. */
  managerPay: number;
}

/** It holds only what the player has learnt. */
export interface SpecialView {
  special: RecipeId | null;
  choices: SpecialChoice[];
  customers: (KnownTastes & { who: CharacterId })[];
  hasManager: boolean;
  /** With no special. */
  managerPay: number;
  /** Whether a shift is under way that began with another. */
  waitsForNextShift: boolean;
}

export interface SpecialRequest {
  who: CharacterId;
  recipe: RecipeId;
}

export function viewSpecial(
  cafe: Cafe,
  context: CafeContext,
  found: readonly RecipeId[],
  requests: readonly SpecialRequest[],
): SpecialView {
  const viewChoice = (recipe: RecipeId): SpecialChoice => ({
    recipe,
    opinions: CHARACTER_IDS.map((who) => {
      const opinion = opinionOf(who, recipe, triedBy(cafe, who));
      return { who, opinion, tip: specialTip(who, opinion, context.bestOvenLevel) };
    })
      .filter(({ opinion }) => opinion !== 'indifferent')
      .sort((a, b) => Number(suits(b.opinion)) - Number(suits(a.opinion))),
    untried: ingredientsOf(recipe).filter((id) =>
      CHARACTER_IDS.some((who) => !triedBy(cafe, who).includes(id)),
    ),
    askedBy: requests.filter((request) => request.recipe === recipe).map(({ who }) => who),
    managerPay: managerTakings(cafe, { ...context, special: recipe }),
  });
  return {
    special: context.special,
    choices: found.map(viewChoice),
    customers: CHARACTER_IDS.map((who) => ({ who, ...knownTastes(cafe, who) })),
    hasManager: cafe.manager !== null,
    managerPay: managerTakings(cafe, { ...context, special: null }),
    waitsForNextShift: cafe.shift !== null && (cafe.shift.special ?? null) !== context.special,
  };
}
