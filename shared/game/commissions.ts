import { INGREDIENTS_GIVEN } from '../commissions/content/rewards';
import type { CommissionId } from '../commissions/content/vales';
import type { CommissionsContext } from '../commissions/context';
import { waitingVillages } from '../commissions/progress';
import { gainIngredient } from '../recipes/larder';
import { msg } from '../text/phrase';
import { giftCoins, receiveGift } from '../town/gifts';
import { townLevel } from '../town/levels';
import { recipesContext, townContext } from './context';
import type { Emit } from './events';
import type { ReadyItem } from './ready';
import type { Career } from './state';

/** Villages write as the Town's level rises, and their thanks are the Town's gifts. */
export function commissionsContext(career: Career, emit: Emit): CommissionsContext {
  const { town } = career;
  return {
    level: townLevel(town),
    giftWorth: (managerShifts) => giftCoins(town, managerShifts, townContext(career, emit)),
    receiveGift: (managerShifts) => receiveGift(town, managerShifts, townContext(career, emit)),
    emit: (event) => emit({ place: 'commissions', event }),
  };
}

export function receiveIngredient(career: Career, { village }: { village: CommissionId }, emit: Emit): void {
  const ingredient = INGREDIENTS_GIVEN[village];
  if (ingredient && career.recipes) gainIngredient(career.recipes, ingredient, recipesContext(career, emit));
}

export function checkCommissions({ commissions, town }: Career): ReadyItem | null {
  const count = commissions ? waitingVillages(commissions, townLevel(town)).length : 0;
  if (count === 0) return null;
  return {
    id: 'commissions',
    place: 'town',
    opens: { screen: 'commissions' },
    text: msg('{count, plural, one {# village is} other {# villages are}} waiting for a plan.', { count }),
  };
}
