import type { Scenery } from '../../../shared/game/scenery';
import { showAmount } from '../../ui/numbers';
import { say } from '../../ui/say';

/** The totals in Stats for each system that has been met: a name and a figure. */
export function systemTotals({ recipes, regulars, districts, weeks }: Scenery): string[][] {
  return [
    recipes && [say('Recipes found'), showAmount(recipes.found)],
    recipes && [say('Test batches tasted'), showAmount(recipes.tasted)],
    regulars && [say('Chapters read'), showAmount(regulars.chaptersRead)],
    regulars && [say('Regulars served by you'), showAmount(regulars.ordersServed)],
    districts && [say('Districts'), showAmount(districts.all.length)],
    districts && [say('Squares in districts'), showAmount(districts.squares)],
    weeks && [say('Weeks reviewed'), showAmount(weeks.weeksFinished)],
    weeks && [say('Stars earned in weeks'), showAmount(weeks.starsEarned)],
    weeks && [say('Highest tier open'), showAmount(weeks.highestTier)],
    weeks && [say('Reputation'), showAmount(weeks.reputation)],
  ].filter((total) => total !== null);
}
