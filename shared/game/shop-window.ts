import { fitOven } from '../kitchen/oven';
import { clickValueWith } from '../kitchen/prices';
import { clicksPerPress, donutsPerSecond, inDonuts } from '../kitchen/production';
import { setupAhead, setupOf } from '../kitchen/setup';
import { A_NIGHT } from '../recipes/content/window';
import type { Recipes } from '../recipes/state';
import type { Arrangement } from '../recipes/window/state';
import { viewShopWindow, type KitchenFigures, type ShopWindowView } from '../recipes/window/view';
import { windowRequests } from '../regulars/wanted';
import { kitchenContext, recipesContext } from './context';
import { ignoreEvents } from './events';
import type { Career } from './state';

export interface WindowScreenView extends ShopWindowView {
  requests: ReturnType<typeof windowRequests>;
}

/** The window's screen, with each arrangement tried on a copy of the Kitchen. */
export function viewWindowIn(career: Career, recipes: Recipes, draft?: Arrangement): WindowScreenView {
  const view = viewShopWindow(
    recipes,
    recipesContext(career, ignoreEvents),
    (window) => kitchenFigures({ ...career, recipes: { ...recipes, window } }),
    draft,
  );
  return { ...view, requests: career.regulars ? windowRequests(career.regulars) : [] };
}

export function kitchenFigures(career: Career): KitchenFigures {
  const { branch } = career.kitchen;
  const run = { ...branch.run, core: { ...branch.run.core } };
  const kitchen = { ...career.kitchen, branch: { ...branch, run } };
  const context = kitchenContext(career, ignoreEvents);
  fitOven(kitchen, context);
  const later = setupAhead(kitchen, setupOf(kitchen, context), A_NIGHT);
  return {
    donutsPerSecond: donutsPerSecond(kitchen, context).toString(),
    clickValue: clickValueWith(run.core.multipliers).times(clicksPerPress(kitchen, context)).toString(),
    afterANight: inDonuts(later, later.output.perSecond).toString(),
  };
}
