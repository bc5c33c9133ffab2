import { Refusal } from '../../basics/refusal';
import { msg } from '../../text/phrase';
import { BATCH_TIME, TRAYS } from '../content/batches';
import { INGREDIENTS, type Donut } from '../content/ingredients';
import type { RecipesContext } from '../context';
import type { Recipes } from '../state';
import { missingFor } from './riddles';

export function traysOwned({ found }: Recipes, { extraTrays }: RecipesContext): number {
  return Math.min(TRAYS.most, (found.length >= TRAYS.secondAtRecipes ? 2 : 1) + extraTrays);
}

/** Milliseconds, at the usual speed. */
export function nextBatchTakes({ found }: Recipes): number {
  if (found.length === 0) return BATCH_TIME.first;
  return Math.min(BATCH_TIME.most, BATCH_TIME.least + BATCH_TIME.perRecipe * (found.length - 1));
}

export function hasFreeTray(recipes: Recipes, context: RecipesContext): boolean {
  return recipes.book.batches.length < traysOwned(recipes, context);
}

export function startBatch(recipes: Recipes, donut: Donut, context: RecipesContext): void {
  const [missing] = missingFor(recipes, donut);
  if (missing) {
    const { name } = INGREDIENTS[missing];
    throw new Refusal('noIngredient', msg('The larder has no {name} yet.', { name }));
  }
  if (recipes.book.riddles.length === 0)
    throw new Refusal(
      'noRiddle',
      msg('Fred has no riddle to taste it against. A new ingredient will remind him.'),
    );
  if (!hasFreeTray(recipes, context)) throw new Refusal('noFreeTray', msg('Every tray is in use.'));
  const takes = nextBatchTakes(recipes);
  recipes.book.batches.push({ donut, takes, left: takes });
  context.emit({ type: 'batchStarted', donut });
}

export function batchOn({ book }: Recipes, tray: number) {
  const batch = book.batches[tray];
  if (!batch) throw new Refusal('emptyTray', msg('That tray is empty.'));
  return batch;
}

export function scrapBatch(recipes: Recipes, tray: number): void {
  batchOn(recipes, tray);
  recipes.book.batches.splice(tray, 1);
}

/** A batch that is done waits for as long as the player is away. */
export function bakeBatches({ book }: Recipes, ms: number, context: RecipesContext): void {
  for (const batch of book.batches.filter(({ left }) => left > 0)) {
    batch.left = Math.max(0, batch.left - ms * context.batchSpeed);
    if (batch.left === 0) context.emit({ type: 'batchReady' });
  }
}
