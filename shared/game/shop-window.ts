import type { Recipes } from '../recipes/state';
import type { Arrangement } from '../recipes/window/state';
import { viewShopWindow, type ShopWindowView } from '../recipes/window/view';
import { windowRequests } from '../regulars/wanted';
import { recipesContext } from './context';
import { ignoreEvents } from './events';
import { kitchenFigures } from './kitchen-figures';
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
