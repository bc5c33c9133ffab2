import type { RecipeId } from '../../../shared/recipes/content/recipes';
import { drawBigDonut } from '../../art/donut';
import { PAINT } from '../../art/palette';
import { firstFrame } from '../../ui/first-frame';
import { whenChanged } from '../../ui/when-changed';
import type { Dress } from './dress';

const { blueberry, butter, dough, mint, strawberry } = PAINT;
const PLAIN_CRUMBS = [dough[2], strawberry[2], butter[1], mint[2], dough[1], blueberry[1]];

/** Calls `putOn` with what the big donut is to look like: plain from the start, and then as each recipe that it wears. */
export function mountWardrobe(putOn: (dress: Dress) => void): (worn: RecipeId | null) => void {
  let wanted: RecipeId | null = null;

  // The kit that draws recipes is large, so a launch never waits for it.
  async function dressUp(recipe: RecipeId): Promise<void> {
    await firstFrame;
    const { dressOf } = await import('./dress');
    if (wanted === recipe) putOn(dressOf(recipe));
  }

  const wear = whenChanged((worn: RecipeId | null) => {
    wanted = worn;
    if (worn) void dressUp(worn);
    else putOn({ picture: drawBigDonut(), crumbs: PLAIN_CRUMBS });
  });
  wear(null);
  return wear;
}
