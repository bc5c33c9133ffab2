import { PREPARED_DISH_IDS } from '../../../shared/cafe/content/preparations';
import { rulesIn } from '../../../shared/cafe/counter';
import type { CafeView } from '../../../shared/cafe/view';
import type { Scenery } from '../../../shared/game/scenery';
import { drawRoom } from '../../art/cafe/room';
import { imageUrl } from '../../art/drawing';
import { dressingOf } from './dressing/dressing';

const darkTheme = matchMedia('(prefers-color-scheme: dark)');

/** The room behind the floor's canvas, redrawn only when something in it changes. */
export function mountBackdrop(image: HTMLImageElement): (view: CafeView, scenery: Scenery) => void {
  let drawn = '';
  return (view, { regulars, branches }) => {
    const { terms, dishes, furniture, hasManager, shift } = view;
    const { floorPlan, preparations } = rulesIn(view);
    const decor = {
      dishes,
      prepared: PREPARED_DISH_IDS.filter((dish) => preparations[dish]),
      furniture,
      keepsakes: regulars?.keepsakes ?? [],
      hasManager,
      isFredRetired: branches?.hasEnded ?? false,
      lamplit: darkTheme.matches,
      dark: shift?.dark ?? false,
    };
    const key = JSON.stringify([terms, decor]);
    if (key !== drawn) image.src = imageUrl(drawRoom(floorPlan, decor, dressingOf(terms)));
    drawn = key;
  };
}
