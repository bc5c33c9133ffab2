import { planOf } from '../../../shared/cafe/counter';
import type { CafeView } from '../../../shared/cafe/view';
import type { Scenery } from '../../../shared/game/scenery';
import { drawRoom } from '../../art/cafe/room';
import { imageUrl } from '../../art/drawing';

const darkTheme = matchMedia('(prefers-color-scheme: dark)');

/** The room behind the floor's canvas, redrawn only when something in it changes. */
export function mountBackdrop(image: HTMLImageElement): (view: CafeView, scenery: Scenery) => void {
  let drawn = '';
  return (view, { regulars }) => {
    const { floorPlan, dishes, furniture, hasManager } = view;
    const keepsakes = regulars?.keepsakes ?? [];
    const decor = { dishes, furniture, keepsakes, hasManager, lamplit: darkTheme.matches };
    const key = JSON.stringify([floorPlan, decor]);
    if (key !== drawn) image.src = imageUrl(drawRoom(planOf(view), decor));
    drawn = key;
  };
}
