import { INGREDIENTS } from '../../shared/recipes/content/ingredients';
import type { RecipesEvent } from '../../shared/recipes/events';
import { imageUrl } from '../art/drawing';
import { drawBookIcon } from '../art/recipes/book';
import { playSound } from '../audio/audio';
import { announce } from '../ui/announce';
import { say } from '../ui/say';
import { showToast } from '../ui/toast';
import { ingredientUrl } from './pictures';
import { BATCH_READY, BATCH_STARTED, INGREDIENT_GAINED, SPECIAL_CHOSEN, TASTED } from './sounds';

/** Tells the player what has happened, in sound and in words. */
export function tell(event: RecipesEvent): void {
  if (event.type === 'batchStarted') {
    playSound(BATCH_STARTED);
    announce(say('The test batch is in the oven.'));
  } else if (event.type === 'batchReady') {
    playSound(BATCH_READY);
    showToast({ text: say('A test batch is ready for Fred to taste.'), picture: imageUrl(drawBookIcon()) });
  } else if (event.type === 'tasted') {
    playSound(TASTED[Math.max(0, ...event.tasting.marks.map(({ right }) => right.length))] ?? []);
  } else if (event.type === 'specialChosen') {
    playSound(SPECIAL_CHOSEN);
  } else if (event.type === 'ingredientGained') {
    const { name, description } = INGREDIENTS[event.ingredient];
    playSound(INGREDIENT_GAINED);
    showToast({
      title: say('New in the larder: {name}', { name }),
      text: say(description),
      picture: ingredientUrl(event.ingredient),
    });
  }
}
