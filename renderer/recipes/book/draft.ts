import { PARTS, type Donut } from '../../../shared/recipes/content/ingredients';

/** The donut that the player is putting together. */
export type Draft = Partial<Donut>;

export function isWhole(draft: Draft): draft is Donut {
  return PARTS.every((part) => draft[part] !== undefined);
}
